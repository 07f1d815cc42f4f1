# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Access Jacks
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: A socket and cable for a wired link to a device or another head, which can't be sniffed.

- name: Biomods
  aliases: [Basic Biomods]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {long_recharge_hours: 4}
  summary: >-
    The usual transhuman gene fixes: no aging, little disease, faster healing and 4 hours of sleep a
    night.

- name: Cortical Stack
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, nanoware]
  handled_by: rule
  summary: A tiny, tough recorder of your ego, which can be cut out after death to bring you back.

- name: Cyberbrain
  book: EP2
  page: 316
  category: standard
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A computer in place of a brain. It makes resleeving quick and runs meshware, but can be
    hacked and can't run psi.

- name: Mesh Inserts
  aliases: [Basic Mesh Inserts]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: A computer and radio in your head, for AR, the mesh and your muse.

- name: Mnemonics
  aliases: [Mnemonic Augmentation]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]
  effects: {recall: 20}
  summary: Indexes your memories as they form, which adds 20 to recalling them.

- name: Puppet Sock
  book: EP2
  page: 316
  category: standard
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Lets someone else drive this body as a drone, while you ride along.

- name: 360° Vision
  aliases: [360-Degree Vision]
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: You see in every direction at once.

- name: Anti-Glare
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  effects: {glare_proof: 1}
  summary: Dazzling light gives you no penalty.

- name: Chem Sniffer
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: >-
    Samples the air for explosives, guns and gases, with Know: Chemistry 60.

- name: Direction Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: to navigate, to: [Survival, Pilot, INT]}]
  summary: An inertial compass that tracks your heading and how far you have come.

- name: Electrical Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Within 5 meters you feel live devices and hidden wiring.

- name: Enhanced Hearing
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: to hear, to: [Perceive]}]
  summary: You hear higher, lower and fainter sounds than a human can.

- name: Enhanced Smell
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses:
  - {value: 10, when: to smell, to: [Perceive]}
  - {value: 10, when: on a biomorph within 2 m, to: [Kinesics]}
  summary: A tracking dog's nose, which also catches the moods of those right beside you.

- name: Enhanced Vision
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: to see, to: [Perceive]}]
  summary: Eyes with a fivefold zoom, which see from terahertz to gamma rays.

- name: Lidar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [hardware]
  handled_by: gm
  summary: Maps your surroundings by laser. Anyone with enhanced vision sees it shine.

- name: Nanoscopic Vision
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  handled_by: gm
  summary: Holding still and up close, you can see single cells and nanobots.

- name: Oracles
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {perceive: 10, distraction: 20}
  summary: >-
    Watches what you are ignoring: +10 to Perceive, and no penalty for distraction.

- name: Polarization Vision
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: Seeing polarized light, you take no penalty from camouflage.

- name: Radar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [hardware]
  handled_by: gm
  summary: Radio echoes tell you the size, make-up and motion of things.

- name: Radiation Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: You feel harmful radiation, and roughly where it comes from.

- name: Sonar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: Echolocation, good to 20 meters in air and 100 in water.

- name: T-Ray Emitter
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: >-
    With enhanced vision, lets you look through walls: 20 meters in air, 100 in vacuum.

- name: Cybercortex
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware]
  bonuses:
  - {value: 10, when: to understand a command, to: [COG]}
  - {value: 10, when: to handle them, to: ['Exotic Skill: Animal Handling'], against: true}
  summary: Makes a smart animal quicker to learn and easier to command.

- name: Data Module
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Encrypted storage, for secrets that must travel off the mesh.

- name: Dead Switch
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Melts your cortical stack when you die or on a signal, so that nobody gets your ego.

- name: Drone Rig
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {no_jamming_penalty: 1}
  summary: Takes away the −10 for jamming another body.

- name: Emergency Farcaster
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Sends your last backup up to 100 AU, once. The antimatter that powers it destroys the
    morph.

- name: Ghostrider Module
  aliases: [Ghostrider]
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A berth in your head for one more infomorph, who can talk with you and use the mesh.

- name: Memory Lock
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]
  handled_by: gm
  summary: While it is on, nothing that you experience is remembered, recorded or backed up.

- name: Mind Amp
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [hardware, meshware, nanoware]
  effects: {insight: 2}
  summary: >-
    Speeds your thinking until the world seems slow: +2 Insight.

- name: Multi-Tasking
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {insight: 1}
  summary: >-
    Lets you attend to two things at once: +1 Insight.

- name: Multiple Personalities
  aliases: [Multiple Personality]
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [bioware, meshware]
  handled_by: rule
  summary: Makes room for another ego in this brain. One is in control at a time, and they share the
    morph's pools.

- name: Remote Backup Link
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Radios a backup of you to safe storage every 48 hours, if that is in range.

- name: Skillware
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware, meshware]
  handled_by: gm
  summary: Runs up to 120 points of skillsofts, each giving an active skill of 40 or a Know skill of
    80 at most.

- name: Bodysculpting
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: Cosmetic changes, from pointed ears to fur or a custom chassis.

- name: Chameleon Skin
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware, hardware]
  bonuses:
  - {value: 10, when: to blend in, to: [Infiltrate]}
  - {value: 30, when: 'if still, and bare or in matching clothes', to: [Infiltrate]}
  summary: Skin that takes on any color or pattern. Radar, x-rays and heat sensors see through it.

- name: Clean Metabolism
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware]
  handled_by: gm
  summary: No infections, no tooth decay and no body odor.

- name: Endocrine Control
  book: EP2
  page: 321
  category: social
  complexity: major
  gp: 3
  ware_types: [bioware, meshware]
  effects: {moxie: 2}
  summary: >-
    You set your own moods and appetites, and can stay up for two days: +2 Moxie.

- name: Enhanced Pheromones
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  bonuses: [{value: 10, when: on a biomorph of your species, to: [Persuade, Provoke]}]
  summary: Your scent inclines biomorphs of your own species to trust you.

- name: Nanotats
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [nanoware]
  handled_by: gm
  summary: Tattoos that move and change as you tell them.

- name: Neuromodulation
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [meshware, nanoware]
  effects: {moxie: 1}
  summary: >-
    Gives you a rough grip on your own moods: +1 Moxie.

- name: Scent Alteration
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware]
  handled_by: gm
  summary: You smell of whatever you chose.

- name: Sex Switch
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  handled_by: gm
  summary: Changes this body's sex at will, over about a week.

- name: Skinflex
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  bonuses: [{value: 30, when: for a disguise, to: [Deceive, 'Exotic Skill: Disguise']}]
  summary: Reshapes your face and recolors skin and hair in 1d6 minutes.

- name: Synthetic Cover
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware]
  bonuses:
  - {value: -30, when: to find the limb artificial, to: [Perceive, Medicine], against: true}
  summary: False skin that lets a cyberlimb pass for flesh.

- name: Synthetic Mask
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  bonuses:
  - {value: 30, when: to pass as the person it copies, to: [Deceive, 'Exotic Skill: Disguise']}
  - {value: -30, when: to find the shell by examination, to: [Perceive, Medicine], against: true}
  summary: False flesh that lets a shell pass for a biomorph, or for one person. Radar and x-rays
    see through it.

- name: Adrenal Surge
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware]
  effects: {vigor: 1, wounds_ignored: 1}
  bonuses: [{value: -20, when: with adrenal fatigue}]
  summary: A jolt of hormones gives 1 Vigor and masks one wound. Running on it too long wears you
    out.

- name: Drug Glands
  aliases: [Drug Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [bioware]
  handled_by: gm
  summary: Makes one biochemical drug, a dose every 4 hours, and releases it with a quick action.

- name: Energy Efficiency
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, hardware, meshware]
  effects: {short_recharges: 1}
  requires: [{without: [Efficient Metabolism]}]
  summary: You waste less, and get one more short recharge a day.

- name: Hardened Skeleton
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {durability: 5, som_check: 10}
  summary: Reinforced bones add 5 Durability, and 10 to SOM Checks.

- name: Immunizers
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  handled_by: rule
  summary: After each new drug, toxin or disease, a test against 60 makes you immune to it from then
    on.

- name: Medichines
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware, nanoware]
  effects: {wounds_ignored: 1, stabilizes: 1}
  summary: Nanobots that heal you fast, mask one wound, stop you bleeding out and halve drugs and
    toxins.

- name: Muscle Augmentation
  book: EP2
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, cyberware, hardware]
  effects: {som_check: 10, melee_damage_d6: 1}
  summary: Stronger muscles add 1d6 to melee damage, and 10 to SOM Checks.

- name: Nanophages
  book: EP2
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  handled_by: rule
  summary: Hunt hostile nanobots. A SOM Check stops one dose in 8 hours, and even a failure halves
    it.

- name: Nanopump
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  ware_types: [nanoware]
  handled_by: gm
  summary: Makes one nanodrug, a dose every 4 hours, and releases it on command.

- name: Nanotox Glands
  aliases: [Nanotox Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [nanoware]
  handled_by: gm
  summary: Make one nanotoxin, a dose every 4 hours, to pass on by touch, spit or blade. It spares
    you.

- name: Neurachem
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, hardware]
  effects: {vigor: 2}
  bonuses: [{value: -20, when: with nervous fatigue}]
  summary: Faster nerves give 2 Vigor. Running on them too long wears you out.

- name: Novacardium
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  effects: {vigor: 1}
  summary: >-
    A bigger, stronger heart: +1 Vigor.

- name: Pain Regulator
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  effects: {wounds_ignored: 1}
  summary: Dulls pain enough to take away the penalty of one wound.

- name: Pneumatics
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {athletics: 10, melee_damage_d6: 1}
  summary: Air-driven limbs add 10 to Athletics, and 1d6 to melee damage.

- name: Poison Glands
  aliases: [Poison Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [bioware]
  handled_by: gm
  summary: Make one biochemical toxin, a dose every 4 hours, to pass on by scratch, bite or blade.
    You are immune to it.

- name: Radar Absorbent
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  bonuses: [{value: -30, when: by radar or terahertz, to: [Perceive], against: true}]
  summary: A shell that soaks up radar and terahertz waves.

- name: Reflex Boosters
  aliases: [Reflex Booster]
  book: EP2
  category: combat
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {initiative: 3, ref_check: 10}
  summary: Rewired nerves add 3 to Initiative, and 10 to REF Checks.

- name: Respirocytes
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  effects: {breath_minutes: 240, durability: 5}
  requires: [{kinds: [bio]}]
  summary: Artificial blood cells add 5 Durability, and let you hold your breath for 4 hours.

- name: Smart Actuators
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  effects: {vigor: 1}
  summary: >-
    Quicker, stronger joints: +1 Vigor.

- name: Stress Control
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware, meshware]
  effects: {trauma_threshold: 1, stress: 10}
  summary: >-
    Tames your stress hormones: +10 against stress, and 1 more Trauma Threshold.

- name: Structural Enhancement
  book: EP2
  page: 323
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {durability: 10}
  summary: A braced frame, with 10 more Durability.

- name: Telescoping Limb
  aliases: [Telescoping Limbs]
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  bonuses: [{value: 10, when: for its reach, to: [Melee]}]
  summary: A limb that stretches by about a meter, for high shelves and for reach in melee.

- name: Toxin Filters
  aliases: [Toxin Filter]
  book: EP2
  page: 323
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware]
  bonuses: [{value: 30, when: against a drug or toxin's effects, to: [SOM, WIL, REF, COG, INT]}]
  summary: A SOM Check shrugs off a biochemical drug or toxin. What gets through is halved, and
    easier to resist.

- name: Weapon Mount
  aliases: [Weapon Mounts]
  book: EP2
  page: 323
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A hardpoint for one weapon, fixed or turning, open or hidden. A medium morph takes four
    and a small one two.

- name: Circadian Regulation
  book: EP2
  page: 324
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, meshware]
  effects: {long_recharge_hours: 2}
  summary: Two hours of sleep are enough for you, and for a long recharge.

- name: Cold Tolerance
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {cold_proof: 1}
  summary: You are comfortable down to −80 °C.

- name: Cryogenic Protection
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  effects: {cold_proof: 1}
  summary: Keeps a biomorph alive at −120 °C, or −200 °C in thin air, and a shell in any cold.

- name: Cyberlimb
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware]
  effects: {som_check: 5}
  summary: A sturdy artificial limb that adds 5 to SOM Checks. It has armor 6/4 if it is aimed at.

- name: Cyberlimb Plus
  book: EP2
  page: 325
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware]
  effects: {vigor: 1, som_check: 5}
  summary: A plainly artificial limb of the best kind, which adds 1 Vigor, and 5 to SOM Checks.

- name: Enhanced Respiration
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {breath_minutes: 10}
  summary: You breathe at 0.2 to 5 atmospheres, Mars included, and can hold your breath for half an
    hour at rest.

- name: Fractal Digits
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  bonuses: [{value: 10, when: for microscopic work, to: [Hardware]}]
  summary: Fingers that branch down to the nanoscale.

- name: Gas-Jet System
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Nozzles that fly you about in microgravity, at 4/12 in a biomorph or 8/40 in a shell.

- name: Gills
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  handled_by: gm
  summary: You breathe clean water as well as air.

- name: Grip Pads
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 30, when: to climb, to: [Athletics]}]
  summary: Gecko pads that let you climb nearly anything at a full move, if they are uncovered.

- name: Hibernation
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  handled_by: gm
  summary: You can doze for 40 days on a twentieth of the air, with no food or water. Going under or
    waking takes 3 minutes.

- name: Hidden Compartment
  aliases: [Hidden Compartments]
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  bonuses: [{value: 30, when: to hide an item in it, to: [Infiltrate]}]
  requires: [{without: [Retracting Limbs]}]
  summary: A shielded hollow for something small, which searches and scans tend to miss.

- name: Magnetic System
  book: EP2
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  bonuses: [{value: 30, when: to keep a magnetic grip, to: [SOM]}]
  summary: You cling to iron and steel, to walk a hull or to keep hold of a tool.

- name: Mobility System
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  handled_by: gm
  summary: One more way to move, such as wheels or rotors, if the GM agrees that it fits the shell.

- name: Modular Design
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  handled_by: gm
  summary: This shell locks together with others of its kind, as one flexbot.

- name: Nanotat ID Flux
  book: EP2
  page: 325
  category: physical
  complexity: major
  gp: 3
  restricted: true
  ware_types: [nanoware]
  handled_by: gm
  summary: Rewrites the ID in your skin in one action turn.

- name: Oxygen Reserve
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware]
  effects: {breath_minutes: 240}
  summary: Four hours of air in your chest, which starts by itself when what you breathe turns bad.

- name: Prehensile Feet
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: Feet that work as hands, at the cost of 8 meters of full move.

- name: Prehensile Tail
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: where balance matters, to: [Athletics, Free Fall, REF]}]
  summary: A long tail that holds things and steadies you.

- name: Pressure Adaptation
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]
  handled_by: gm
  summary: You bear 500 atmospheres, or 2,500 in a shell, and never get the bends.

- name: Retracting Limbs
  aliases: [Retracting Limb]
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware]
  bonuses: [{value: 30, when: to hide an item in a limb, to: [Infiltrate]}]
  requires: [{without: [Hidden Compartment]}]
  summary: Limbs that fold into the shell, out of harm's way, with anything tiny that they hold.

- name: Shape Adjusting
  book: EP2
  page: 326
  category: physical
  complexity: major
  gp: 3
  ware_types: [hardware]
  bonuses: [{value: 30, when: for a disguise, to: [Deceive, 'Exotic Skill: Disguise']}]
  requires: [{without: [Oozeware]}]
  summary: Given minutes or hours, this shell remolds itself, even into two Minor items or one
    Moderate.

- name: Skin Pocket
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  bonuses: [{value: 30, when: to hide an item in it, to: [Infiltrate]}]
  summary: A pouch in your skin for something very small.

- name: Skinlink
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware, nanoware]
  handled_by: gm
  summary: A touch makes a wired link to a device or a person, safe from sniffing and jamming.

- name: Thermogenic Protection
  book: EP2
  page: 326
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  effects: {armor_energy: 5}
  summary: Cooling that bears 1,000 °C, and adds 5 to energy armor.

- name: Utilimod
  book: EP2
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: A built-in utilitool, which becomes the tool that you need in 1d6 minutes.

- name: Vacuum Sealing
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {vacuum_sealed: 1}
  summary: Vacuum does you no harm, though you still need air and warmth.

- name: Wings
  book: EP2
  page: 326
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]
  requires: [{sizes: [small, medium]}]
  handled_by: gm
  summary: Small morphs fly with these. Medium ones fly under 0.15 g, and glide above it.

- name: App-Lock
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]
  bonuses:
  - {value: -30, when: to remove a locked app, to: [Infosec, Interface, Program], against: true}
  summary: Guards the apps that you choose against being removed.

- name: Auto-Erase
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]
  handled_by: gm
  summary: Wipes your ego when a condition that was set beforehand is met, such as a hack or a
    deadline.

- name: Copylock
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]
  bonuses: [{value: -30, when: to copy their mind, to: [Infosec], against: true}]
  summary: Without the key, this mind can't be copied, moved or resleeved.

- name: E-Veil
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [meshware]
  handled_by: gm
  summary: Hides the apps that you choose. A scan must beat Program 80 to find them.

- name: Enhanced Security
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  bonuses:
  - {value: -10, when: to hack their mind, to: [Infosec], against: true}
  - {value: -30, when: in their defensive mode, to: [Infosec], against: true}
  summary: Makes your mind harder to hack. Its defensive mode does more, but costs 3 Initiative and
    the use of Insight.

- name: Fault Tolerance
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {mesh_armor: 5}
  summary: Redundant code gives 5 armor against mesh attacks.

- name: Persistence
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {durability: 10}
  summary: A digital mind that is hard to crash, with 10 more Durability.

- name: Claws
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: rule
  summary: Hidden blades in the hands, which do 2d6 in melee.

- name: Eelware
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: rule
  summary: Your touch delivers an electric shock.

- name: Piston Spike
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A hidden, driven spike that does 2d10 and pierces armor.

- name: Spur
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A long hidden blade, which does 2d6+3 in melee.

- name: Hand Laser
  book: EP2
  page: 208
  category: weapon
  complexity: moderate
  gp: 2
  restricted: true
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A laser hidden in the forearm, with 10 shots.

- name: Bioweave
  aliases: [Bioweave Armor]
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [bioware]
  handled_by: rule
  summary: Tough fibers under the skin, as light armor that doesn't show.

- name: Dermal Armor
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [bioware]
  bonuses: [{value: -20, when: by touch, to: [Perceive]}]
  summary: A thick hide that serves as armor, and dulls the sense of touch.

- name: Heavy Combat Armor
  book: EP2
  page: 214
  category: armor
  complexity: major
  gp: 3
  ware_types: [hardware]
  handled_by: rule
  summary: The thickest plating that a shell can carry.

- name: Industrial Armor
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [hardware]
  handled_by: rule
  summary: Plating that guards a shell against the knocks and heat of heavy work.

- name: Light Combat Armor
  book: EP2
  page: 214
  category: armor
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  handled_by: rule
  summary: Military plating for a shell, of middling weight.

- name: Scale/Carapace Armor
  aliases: [Carapace Armor, Scale Armor]
  book: EP2
  page: 214
  category: armor
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  handled_by: rule
  summary: Scales or a shell, grown over the body as armor.

- name: Acceleration Tolerance
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]
  handled_by: gm
  summary: You bear 15 g for a minute and 200 g for a moment, or twice that in a shell.

- name: Boomscatter
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]
  requires: [{ware: [Shape Adjusting]}]
  handled_by: gm
  summary: You fly apart to halve one blow, blast or crash, and lie helpless and unarmored for 1d6 ×
    10 minutes.

- name: Diamond Buzzsaw
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  handled_by: rule
  summary: A saw that folds out of one limb.

- name: Grasping Tendril
  book: CO
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: to grapple with it, to: [Melee]}]
  summary: A hidden 2-meter tongue that fetches, strikes and grapples.

- name: Injectors
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]
  requires: [{swarm: true}]
  handled_by: gm
  summary: A swarm's needles, which dose those inside it. It carries a dose for each 10 Durability.

- name: Jaws
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]
  effects: {melee_damage_d6: 1}
  requires: [{swarm: true}]
  summary: Tiny shears on each bot, which add 1d6 to a swarm's attacks.

- name: Omni-Joints
  book: CO
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {athletics: 10, fray: 10, melee: 10}
  requires: [{ware: [Shape Adjusting]}]
  summary: Joints wherever you want them add 10 to Athletics, Fray and Melee.

- name: Stealth Coating
  book: CO
  category: combat
  complexity: major
  gp: 3
  restricted: true
  ware_types: [hardware]
  bonuses:
  - {value: -60, when: while they are stealthed, to: [Perceive], against: true}
  - {value: -30, when: while they are stealthed, to: [Guns, Melee], against: true}
  requires: [{without: [Chameleon Skin]}]
  summary: Bends light and sound around the shell, which is blind at whatever frequencies it hides
    from.

- name: Gait Mask
  book: CO
  category: social
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]
  bonuses:
  - {value: -30, when: to know them by their gait, to: [Perceive, Interface], against: true}
  summary: Changes your walk enough to fool systems that know people by it.

- name: Implant Mask
  book: CO
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  bonuses: [{value: -30, when: to detect the masked ware, to: [Perceive, Interface], against: true}]
  summary: Hides one of your implants from scanners.

- name: Mimicry Module
  book: CO
  category: social
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {deceive: 10}
  bonuses: [{value: 20, when: 'more, to pass as someone studied', to: [Deceive]}]
  summary: A library of voices and manners adds 10 to Deceive. An hour's study and a Kinesics test
    let you copy one person.

- name: QE Implant
  book: CO
  category: social
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: An entangled link that nothing can block or overhear, good for an hour of speech or a
    minute of video.

- name: Skeletal Disguise
  book: CO
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware]
  bonuses: [{value: -30, when: to match their skeleton, to: [Perceive, Interface], against: true}]
  summary: Shows scanners a skeleton that is not yours.

- name: Asymmetric Sleep
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [bioware, meshware]
  handled_by: gm
  summary: Half your brain sleeps at a time, so you keep watch with no penalty while you rest.

- name: Auto Backup
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  handled_by: gm
  summary: Saves your digital ego to a secure server every 48 hours.

- name: Brain Box
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]  # Hardware too: the Biocore synthmorph has one.
  effects: {psi: -30, being_targeted: -30}
  bonuses: [{value: -30, when: 'for an async, where psi is involved', to: [Resisting psi]}]
  requires: [{swarm: false, categories: [pod, synthmorph, flexbot]}]
  summary: A living brain in a pod or a shell. It can use psi and be reached by psi, both at −30.

- name: Core System
  book: CO
  category: mental
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: The cyberbrain of a ship or a habitat.

- name: Defrag
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {short_recharge_points: 1}
  summary: Keeps a digital mind tidy, so each short recharge gives 1 more point.

- name: Failsafe
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [nanoware]
  requires: [{ware: [Medichines, Nanophages]}]
  handled_by: gm
  summary: If a known exsurgent strain takes hold, it ejects your stack and kills the morph.

- name: Fake Brainprint
  book: CO
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [meshware]
  handled_by: gm
  summary: Shows scanners another's brainprint. A portable one catches it 5% of the time, and a full
    scan 10%.

- name: Hypermesh Link
  book: CO
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [cyberware, hardware, meshware]
  handled_by: rule
  summary: Joins you to a group mind, for 1 more Insight and the use of its skills. After a week it
    is hard to do without.

- name: Multi-Ego Controls
  aliases: [Multi-Ego Control]
  book: CO
  category: mental
  complexity: major
  gp: 3
  ware_types: [hardware, meshware]
  handled_by: rule
  summary: Lets up to five ghostriders each run a part of this body, on their own initiative.

- name: Multi-Focus
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]
  requires: [{ware: [Multi-Tasking]}]
  handled_by: gm
  summary: You can watch one more thing closely, or keep a mental task going for free.

- name: Optogenetics Module
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware]
  bonuses: [{value: -30, when: against its knockout, to: [WIL]}]
  summary: >-
    Whoever holds its key can knock you out, steer a behavior, alter a sense or flood you with
    pleasure: one of these for each module.

- name: Possum Cache
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  requires: [{ware: [Cyberbrain, Ghostrider Module, Mesh Inserts]}]
  handled_by: gm
  summary: A battery that keeps your ego running for two weeks in a dead or hibernating body.

- name: Stabilizer
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {daily_stress_healed: 1}
  summary: Corrects a digital mind as it runs, and so heals 1 stress a day.

- name: Brachiating Adaptation
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, hardware]
  bonuses: [{value: 10, when: for their reach, to: [Melee]}]
  summary: Long arms for swinging from hold to hold, which also give reach in melee.

- name: Convertible Form
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware]
  handled_by: gm
  summary: Switches between two body plans in 3 action turns.

- name: Digestive Symbiotes
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  bonuses: [{value: 30, when: against a swallowed toxin's effects, to: [SOM, WIL]}]
  summary: You can live on nearly anything organic, and a SOM Check stops poison in food.

- name: Digging Claws
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: rule
  summary: Big, obvious claws for breaking ground, which do 1d10+3 in melee.

- name: Efficient Metabolism
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, nanoware]
  requires: [{without: [Long-Term Life Support, Energy Efficiency]}]
  handled_by: gm
  summary: One meal and one drink last you a week.

- name: Extra Limbs
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: rule
  summary: One more pair of limbs that can grasp, and so fight.

- name: Gliding Membrane
  aliases: [Gliding Membranes]
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  bonuses: [{value: 10, when: to cross a long distance, to: [Free Fall]}]
  summary: Skin from wrist to ankle, on which you glide 10 meters for each that you drop.

- name: Heat Tolerance
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]
  handled_by: gm
  summary: You are comfortable up to 54 °C, or 260 °C in a shell.

- name: High-G Adaptation
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]
  requires: [{ware: [Hardened Skeleton]}]
  handled_by: gm
  summary: Gravity up to 2 g costs you nothing, and more counts as 1 g less.

- name: Laser Link (Medium)
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  requires: [{sizes: [very_large]}]
  handled_by: gm
  summary: A tight-beam link that reaches 500,000 kilometers in space.

- name: Long-Term Life Support
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [nanoware]
  requires: [{kinds: [bio], without: [Efficient Metabolism]}]
  handled_by: gm
  summary: Recycles your air, food and water for a month, or for a year with refills.

- name: Magnetic Generator
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {armor_energy: 15}
  requires: [{sizes: [very_large]}]
  summary: A field that adds 15 to energy armor, and lets you sail on magnetism and the solar wind.

- name: Oozeware
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [hardware]
  requires: [{without: [Shape Adjusting, Synthetic Mask]}]
  handled_by: gm
  summary: A body of smart gel, which forms simple tools in 1d6 turns. It has armor 4/0 for a frame,
    and bullets do it half damage.

- name: Plasma Sail
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  handled_by: gm
  summary: Rides the solar wind at up to 0.01 g, for three months.

- name: Radiation Tolerance
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]
  handled_by: gm
  summary: You bear radiation that would cripple others, short of the very worst. A biomorph needs
    medichines for it.

- name: Refractive Coating
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [nanoware]
  effects: {armor_energy: 10}
  summary: A mirror skin that sheds sunlight and heat, and adds 10 to energy armor.

- name: Swarm Shape
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  bonuses: [{value: -30, when: for strength or fine handling, to: [SOM, Athletics, Hardware]}]
  requires: [{swarm: true}]
  summary: A swarm links up into a small, weak body that can use tiny tools.

- name: Swim Bladder
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]
  handled_by: gm
  summary: You hover at any depth without effort, and know how deep you are.

- name: Smart Mass
  book: FC
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  handled_by: gm
  summary: Hardware for a shell, from a supplement whose rules the bot doesn't hold. The GM runs it.
