# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Iktomi Kumobot
  aliases: [Kumobot]
  book: EP2
  summary: A spider-like machine that a vanished species left on its worlds.
  category: tech
  level: red
  numbers: 1–8
  stress: 1d6
  threat: 4
  kind: synth
  initiative: 6
  armor: {energy: 28, kinetic: 18}
  wound_threshold: 14
  durability: 70
  death_rating: 140
  mindless: true
  aptitudes: {cog: 15, int: 10, ref: 20, sav: 5, som: 20, wil: 10}
  skills: {Fray: 50, Perceive: 40, Athletics: 50, Free Fall: 50, Guns: 60, 'Hardware: Electronics': 50,
    Infiltrate: 50, Infosec: 60, Interface: 50, 'Know: Music': 40, Melee: 60}
  specializations: {Melee: Leg Spike}
  movement: [Roller 8/32, Walker 4/20]
  ware: [Cyberbrain, Electrical Sense, Enhanced Hearing, Enhanced Vision, Fixer Hive, Magnetic
      System, Mesh Inserts, Mnemonics, Pneumatics, Radar, Radiation Sense, Shape Adjusting,
    Structural Enhancement, Utilimod]
  attacks:
  - {name: Adjustable Laser Pulser, book: EP2, category: beam, skill: Guns, rating: 60, damage: 2d10+2,
    armor_used: energy, modes: [SA, BF, FA], ammo: 30, range_m: 50}
  - {name: Claw, book: EP2, category: natural, skill: Melee, rating: 60, damage: 4d6+3, armor_used: kinetic}
  - {name: Leg Spike, book: EP2, category: natural, skill: Melee, rating: 70, damage: 3d10+4,
    armor_used: kinetic, traits: [armor_piercing]}
  rules:
  - The laser gains 1d10 for each extra shot spent, up to 5d10.
  - Its armor is offensive and self-healing.
  - It can't be hacked, and can drop a limb as a quick action.

- name: Limbwalker
  book: EP2
  summary: Spare limbs sewn to a torso, and set to guard an exhuman lair.
  category: exhuman
  level: yellow
  numbers: 1–12
  stress: 1d10/1
  threat: 1
  initiative: 4
  wound_threshold: 5
  durability: 25
  death_rating: 38
  mindless: true
  aptitudes: {cog: 10, int: 10, ref: 10, sav: 10, som: 10, wil: 10}
  skills: {Fray: 30, Perceive: 20, Free Fall: 40, Melee: 40, Provoke: 40}
  movement: [Walker 4/12]
  ware: [Access Jacks, Cyberbrain, Fixer Hive, Medichines, Puppet Sock, Sonar]
  effects: {wounds_ignored: 1}
  attacks:
  - {name: Needles, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10,
    armor_used: kinetic, fitted: [Necrosis], delivers: [injected]}
  rules:
  - It senses by sonar alone.
  - The book doubles its necrosis, to 2d6 a turn.

- name: Neurode
  book: EP2
  summary: An exhuman who is nearly all brain, and fights through traps and drones.
  category: exhuman
  level: ultraviolet
  numbers: 1–4
  stress: 1d6/1
  initiative: 8
  armor: {energy: 6, kinetic: 7}
  wound_threshold: 8
  durability: 40
  death_rating: 60
  mindless: true
  pools: {insight: 8, moxie: 3, flex: 2}
  aptitudes: {cog: 30, int: 20, ref: 20, sav: 20, som: 10, wil: 25}
  skills: {Fray: 40, Perceive: 90, Deceive: 80, Free Fall: 40, Guns: 50, 'Hardware: Robotics': 65,
    Infiltrate: 40, Infosec: 75, Interface: 80, Kinesics: 80, 'Know: Neuroscience': 80, 'Know: Psychology': 80,
    'Medicine: Biotech': 80, 'Medicine: Psychosurgery': 80, Melee: 40, Persuade: 80, Program: 80,
    Provoke: 60, Research: 80}
  specializations: {Guns: Seekers}
  movement: [Walker 4/20]
  ware: [Access Jacks, Scale/Carapace Armor, Circadian Regulation, Drone Rig, Endocrine Control,
    Medichines, Mesh Inserts, Mind Amp, Mnemonics, Multi-Tasking, Oracles, Skillware]
  gear: [Exploit App, Hardsuit, Spoofer App, TacNet]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Rationality}
  - {name: Mental Disorder}
  - {name: Restricted Behavior, level: 3, detail: Empathy}
  effects: {wounds_ignored: 1}
  attacks:
  - {name: Seeker Rifle, book: EP2, category: seeker, skill: Guns, rating: 60, damage: 3d10+12,
    armor_used: kinetic, modes: [SA], ammo: 12, range_m: 75, traits: [armor_piercing, knockdown,
      no_close, two_handed]}
  rules:
  - It is never distracted.
  - Its hardsuit, once on, brings its armor to 26/25.
  - As a pod it has 2 to 8 cyberbrains and armor 16/14.

- name: Predator
  book: EP2
  summary: An exhuman remade as the perfect hunter.
  category: exhuman
  level: red
  numbers: 1–6
  stress: 1d6+2
  threat: 6
  initiative: 10
  armor: {energy: 12, kinetic: 14}
  wound_threshold: 13
  durability: 70
  death_rating: 95
  mindless: true
  aptitudes: {cog: 15, int: 20, ref: 25, sav: 10, som: 25, wil: 15}
  skills: {Fray: 70, Perceive: 60, Athletics: 80, Melee: 80, Free Fall: 60, Guns: 60, Infiltrate: 70}
  specializations: {Melee: Tail Sting}
  movement: [Walker 4/20]
  ware: [Adrenal Surge, Chameleon Skin, Circadian Regulation, Cryogenic Protection, Drug Glands
      (Aggro or MRDR), Energy Efficiency, Enhanced Hearing, Enhanced Smell, Enhanced Vision,
    Enhanced Respiration, Grip Pads, Hardened Skeleton, Medichines, Muscle Augmentation, Neurachem,
    Oxygen Reserve, Poison Glands (Twitch), Prehensile Tail, Reflex Boosters, Scale/Carapace
      Armor, Spur, Toxin Filters, Vacuum Sealing]
  traits:
  - {name: Enhanced Behavior, level: 3, detail: Ruthlessness}
  - {name: Mental Disorder}
  - {name: Restricted Behavior, level: 3, detail: Empathy}
  morph_traits:
  - {name: Lethal}
  - {name: Pain Tolerance, level: 2}
  - {name: Rapid Healing}
  effects: {wounds_ignored: 3}
  attacks:
  - {name: Spurs, book: EP2, category: natural, skill: Melee, rating: 80, damage: 3d6+3, armor_used: kinetic,
    traits: [armor_piercing]}
  - {name: Diamond-Tooth Bite, book: EP2, category: natural, skill: Melee, rating: 80, damage: 2d6,
    armor_used: kinetic, traits: [armor_piercing]}
  - {name: Tail Sting, book: EP2, category: natural, skill: Melee, rating: 90, damage: 2d10+1d6,
    armor_used: kinetic, reach_bonus: 10, fitted: [Twitch], delivers: [injected], traits: [
      armor_piercing, reach]}
  - {name: Grappling, book: EP2, category: natural, skill: Melee, rating: 80, traits: [grapple]}
  - {name: Assault Rifle Railgun, book: EP2, category: railgun, skill: Guns, rating: 60, damage: 2d10+2,
    armor_used: kinetic, modes: [SA, BF, FA], ammo: 90, chambered: 1, range_m: 150, traits: [
      armor_piercing, long, two_handed]}
  rules:
  - A Threat point adds 1d10 to a melee hit.

- name: Exsurgent Virus AI
  book: EP2
  summary: Alien code that lurks in systems and hunts digital minds.
  category: exsurgent
  level: red
  numbers: '1'
  stress: 1d6
  threat: 4
  kind: info
  initiative: 10
  wound_threshold: 12
  durability: 60
  death_rating: 120
  mindless: true
  aptitudes: {cog: 30, int: 30, ref: 20, sav: 10, som: 5, wil: 30}
  skills: {Fray: 70, Perceive: 60, Guns: 50, 'Hardware: Electronics': 60, Infosec: 70, Interface: 60,
    Program: 50, Research: 50}
  gear: [Crypto App, Exploit App, Tracker App]
  effects: {mesh_armor: 5}
  attacks:
  - {name: Mesh Attack, book: EP2, category: mesh, skill: Infosec, rating: 70, damage: 3d10}
  rules:
  - Its mindware can't be hacked. To infect a digital mind, use /gm expose.

- name: Creeper
  book: EP2
  summary: A cloud of femtobots that turns matter into more of itself.
  category: exsurgent
  level: ultraviolet
  numbers: '1'
  stress: 1d6
  kind: synth
  size: large
  initiative: 8
  durability: 100
  death_rating: 200
  mindless: true
  pools: {insight: 8, vigor: 5, flex: 3}
  aptitudes: {cog: 30, int: 20, ref: 20, sav: 10, som: 15, wil: 30}
  skills: {Fray: 40, Perceive: 50, Free Fall: 50, Infiltrate: 80, Melee: 60, Program: 80}
  movement: [Walker/Microlight 4/12]
  ware: [360° Vision, Chem Sniffer, Electrical Sense, Enhanced Hearing, Enhanced Vision, Fractal
      Digits, Nanoscopic Vision, Radar, Radiation Sense, T-Ray Emitter]
  effects: {pins: 1, self_repair_minutes: 60}
  attacks:
  - {name: Convert Matter, book: EP2, category: natural, skill: Melee, rating: 70, damage: 1d10,
    armor_used: kinetic, traits: [touch_only], summary: 'It goes on each turn, and the creeper
      gains as much DUR and DR.'}
  - {name: Grapple, book: EP2, category: natural, skill: Melee, rating: 60, traits: [grapple],
    summary: Its next action converts whoever it holds.}
  - {name: Repulsion Wave, book: EP2, category: spray, skill: Melee, area: uniform, radius_m: 30,
    traits: [no_defense, knockdown]}
  rules:
  - The wave throws everything back 1d10 m. Held for 1d6 turns, it gives attacks −60 and half
    damage, but each turn has a 10% chance of a DV 10d10 blast.
  - Guardian swarms, nanophages, glue, chemicals, vacuum and armor mods do nothing to it.
  - It can turn invisible, seep through 50 AV or DUR a turn, and fabricate at ten times the
    usual speed.
  - It needs no hive.
  - With a complex action it forms or dissolves limbs, cages and the like.
  - Can act as any nanoswarm, and has any Know or technical skill at 40 or more.

- name: Fractal Troll
  book: EP2
  summary: A pale, clawed giant that haunts dead TITAN stations.
  category: exsurgent
  level: red
  numbers: 1–3
  stress: 1d10
  threat: 5
  size: large
  initiative: 8
  armor: {energy: 8, kinetic: 8}
  wound_threshold: 11
  durability: 60
  death_rating: 90
  mindless: true
  aptitudes: {cog: 10, int: 20, ref: 20, sav: 10, som: 30, wil: 15}
  skills: {Fray: 55, Perceive: 60, Athletics: 50, Free Fall: 40, Infiltrate: 40, Melee: 70,
    Provoke: 50, Survival: 60}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Access Jacks, Claws, Cryogenic Protection, Direction Sense, Enhanced Smell, Enhanced
      Vision, Fractal Digits, Hibernation, Mesh Inserts, Muscle Augmentation, Nanoscopic Vision,
    Oxygen Reserve, Prehensile Feet, Puppet Sock, Toxin Filters, Vacuum Sealing]
  traits:
  - {name: Edited Memories}
  - {name: Mental Disorder}
  - {name: Neural Damage}
  effects: {pins: 1}
  attacks:
  - {name: Claws, book: EP2, category: natural, skill: Melee, rating: 70, damage: 3d10, armor_used: kinetic,
    reach_bonus: 10, traits: [reach]}
  - {name: Grapple, book: EP2, category: natural, skill: Melee, rating: 70, traits: [grapple]}
  - {name: Fractal Gouge, book: EP2, category: natural, skill: Melee, rating: 70, damage: 1d10+6,
    armor_used: kinetic, infects: {strain: Xenomorph, vector: nanoplague},
    summary: Armor that stops it is eaten away by as much.}

- name: Jelly
  book: EP2
  summary: A corrosive blob that hunts from pipes and vents.
  category: exsurgent
  level: orange
  numbers: 1–12
  stress: 1d10+3
  threat: 3
  initiative: 7
  armor: {energy: 12, kinetic: 12}
  wound_threshold: 14
  durability: 70
  death_rating: 105
  mindless: true
  aptitudes: {cog: 20, int: 20, ref: 15, sav: 10, som: 20, wil: 20}
  skills: {Fray: 30, Perceive: 60, Athletics: 80, 'Exotic Skill: Spit': 60, Free Fall: 50,
    Infiltrate: 60, Melee: 50, Provoke: 50, Survival: 40}
  specializations: {Melee: Engulf, Provoke: Intimidate}
  movement: [Ooze 4/12]
  ware: [Chem Sniffer, Cryogenic Protection, Enhanced Respiration, Enhanced Smell, Grip Pads,
    Pressure Adaptation, Thermogenic Protection]
  effects: {minimum_kinetic_damage: 1, never_grappled: 1}
  attacks:
  - {name: Engulf, book: EP2, category: natural, skill: Melee, rating: 50, traits: [grapple],
    summary: 'A turn after the hold, the victim is inside: double corrosion, no air or mesh,
      blind, deaf and at −30.'}
  - {name: Tongue, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10+3,
    armor_used: kinetic, fitted: [Jelly Slime], delivers: [dermal], summary: 'For 5 turns
      the slime does DV 1d6, and eats that much armor.'}
  - {name: Spit, book: EP2, category: spray, skill: 'Exotic Skill: Spit', rating: 60, range_m: 20,
    fitted: [Jelly Slime], delivers: [dermal], summary: 'For 5 turns the slime does DV 1d6,
      and eats that much armor.'}
  rules:
  - A Threat point doubles the dice of one spit.
  - Nanoswarms, corrosives and skin toxins can't harm it, and liquids attack it at −30.
  - It divides after eating 100 DUR, and swells to large in vacuum.

- name: Mimic Jelly
  book: EP2
  summary: A jelly that wears the shape and memories of its last meal.
  category: exsurgent
  level: red
  numbers: 1–5
  stress: 1d10+3
  threat: 5
  initiative: 7
  armor: {energy: 12, kinetic: 12}
  wound_threshold: 14
  durability: 70
  death_rating: 105
  mindless: true
  aptitudes: {cog: 20, int: 20, ref: 15, sav: 10, som: 20, wil: 20}
  skills: {Athletics: 80, 'Exotic Skill: Spit': 60, Fray: 30, Free Fall: 50, Infiltrate: 60,
    Melee: 50, Perceive: 60, Provoke: 50, Survival: 40, Deceive: 60, Kinesics: 50}
  specializations: {Melee: Engulf, Provoke: Intimidate, Deceive: Impersonate}
  movement: [Ooze 4/12]
  ware: [Chem Sniffer, Cryogenic Protection, Enhanced Respiration, Enhanced Smell, Grip Pads,
    Pressure Adaptation, Thermogenic Protection, Chameleon Skin, Enhanced Vision]
  effects: {minimum_kinetic_damage: 1, never_grappled: 1}
  attacks:
  - {name: Engulf, book: EP2, category: natural, skill: Melee, rating: 50, traits: [grapple],
    summary: 'A turn after the hold, the victim is inside: double corrosion, no air or mesh,
      blind, deaf and at −30.'}
  - {name: Tongue, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10+3,
    armor_used: kinetic, fitted: [Jelly Slime], delivers: [dermal], summary: 'For 5 turns
      the slime does DV 1d6, and eats that much armor.'}
  - {name: Spit, book: EP2, category: spray, skill: 'Exotic Skill: Spit', rating: 60, range_m: 20,
    fitted: [Jelly Slime], delivers: [dermal], summary: 'For 5 turns the slime does DV 1d6,
      and eats that much armor.'}
  rules:
  - A Threat point doubles the dice of one spit.
  - Nanoswarms, corrosives and skin toxins can't harm it, and liquids attack it at −30.
  - It divides after eating 100 DUR, and swells to large in vacuum.
  - It takes half an hour to copy one victim, and a turn to change shape. Touch or t-rays
    give it away, as does radar or enhanced vision at −30, or Kinesics against its Deceive.
  - A Threat point jams radio within 30 m for a minute, at Interface 50.

- name: Shifter
  book: EP2
  summary: A synthmorph turned to liquid metal, which passes as anyone.
  category: exsurgent
  level: red
  numbers: 1–4
  stress: 1d6
  threat: 5
  kind: synth
  initiative: 10
  armor: {energy: 13, kinetic: 13}
  wound_threshold: 12
  durability: 60
  death_rating: 120
  mindless: true
  aptitudes: {cog: 20, int: 20, ref: 30, sav: 20, som: 30, wil: 10}
  skills: {Fray: 60, Perceive: 50, Athletics: 55, Deceive: 60, Free Fall: 50, Guns: 55, Infiltrate: 60,
    Kinesics: 40, 'Know: Transhuman Culture': 50, Melee: 65, Persuade: 50}
  specializations: {Deceive: Impersonation}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cyberbrain, Enhanced Hearing, Enhanced Vision, Mnemonics, Shape Adjusting,
    Synthetic Mask]
  morph_traits:
  - {name: Lethal}
  attacks:
  - {name: Blade, book: EP2, category: natural, skill: Melee, rating: 65, damage: 2d10+1d6,
    armor_used: kinetic, traits: [armor_piercing]}
  - {name: Shredder, book: EP2, category: spray, skill: Guns, rating: 55, damage: 2d10+6,
    armor_used: kinetic, modes: [SA, BF, FA], area: cone, ammo: 100, range_m: 25}
  rules:
  - Each further blade adds 1d6, and it can grow one with reach.
  - It copies any medium form in a turn. Touch or t-rays give it away, as does radar or enhanced
    vision at −30, or Kinesics against its Deceive.
  - It can shape itself into four Minor items in a turn, and two Moderate ones in 1d6 turns.

- name: Skrik
  book: EP2
  summary: A tiny, vicious copy of the infected person who coughed it up.
  category: exsurgent
  level: yellow
  numbers: 1–8
  stress: 1d6
  threat: 1
  size: small
  initiative: 7
  wound_threshold: 1
  durability: 5
  death_rating: 8
  mindless: true
  aptitudes: {cog: 5, int: 15, ref: 20, sav: 5, som: 5, wil: 10}
  skills: {Fray: 60, Perceive: 40, Athletics: 60, Free Fall: 50, Melee: 60, Survival: 40}
  movement: [Walker 4/12]
  attacks:
  - {name: Bite, book: EP2, category: natural, skill: Melee, rating: 60, damage: 1d6, armor_used: kinetic}
  - {name: Shiv, book: EP2, category: natural, skill: Melee, rating: 60, damage: 1d10, armor_used: kinetic}
  rules:
  - Seeing one coughed up is SV 2d6/1. Each has its parent's bioware.
  - Most pass on the Skrik strain (/gm expose), as a pathogen in their fluids or as a nanoplague
    when they die.
  - With Athletics against Fray it climbs a foe, who is then at −30 to hit it.
  - 'Twenty or more fight as one large body of DUR 80 or more: armor-piercing DV 3d10 with
    no defense, and −30 to those inside. Wounds, called shots, holds, knockdown, shock and psi
    do nothing to it.'

- name: Snapper
  book: EP2
  summary: Wrecked machines fused into a rolling, pincered centipede.
  category: exsurgent
  level: red
  numbers: 1–3
  stress: 1d6
  threat: 5
  kind: synth
  initiative: 7
  armor: {energy: 16, kinetic: 16}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  mindless: true
  aptitudes: {cog: 15, int: 15, ref: 20, sav: 15, som: 25, wil: 20}
  skills: {Fray: 40, Perceive: 40, Athletics: 65, Free Fall: 60, Guns: 65, 'Hardware: Robotics': 50,
    Infiltrate: 50, Melee: 65}
  movement: [Roller 8/40, Walker 4/20]
  ware: [360° Vision, Cyberbrain, Enhanced Vision, Lidar, Magnetic System, Mnemonics, Modular
      Design, Neurachem, Structural Enhancement]
  morph_traits:
  - {name: Lethal}
  attacks:
  - {name: Pincers, book: EP2, category: natural, skill: Melee, rating: 65, damage: 2d10+1d6,
    armor_used: kinetic, reach_bonus: 10, traits: [armor_piercing, reach]}
  - {name: Crushing Slam, book: EP2, category: natural, skill: Melee, rating: 65, damage: 4d10,
    armor_used: kinetic, reach_bonus: 10, traits: [knockdown, reach]}
  rules:
  - 'These numbers are one module''s. Joined modules add up WT, DUR and DR, and each attacks:
    two are large, and five very large.'
  - The slam takes two modules and a target of medium size or less. For a Threat point it
    strikes two.

- name: Wastewalker
  book: EP2
  summary: A masked cyborg foot soldier, left over from the Fall.
  category: exsurgent
  level: orange
  numbers: 4–8
  stress: 1d6+1
  threat: 3
  initiative: 6
  armor: {energy: 14, kinetic: 8}
  wound_threshold: 10
  durability: 50
  death_rating: 75
  mindless: true
  aptitudes: {cog: 15, int: 15, ref: 15, sav: 15, som: 15, wil: 15}
  skills: {Fray: 70, Perceive: 50, Athletics: 60, Free Fall: 50, Guns: 80, Infiltrate: 40,
    'Know: Small Unit Tactics': 60, Melee: 40, Provoke: 40, Survival: 60}
  specializations: {Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Chameleon Skin, Claws, Cold Tolerance, Enhanced Hearing, Enhanced Respiration, Enhanced
      Vision, Medichines, Neurachem, Skinlink, Toxin Filters]
  gear: [Smoke Grenades (4), Spindle, Utilitool]
  effects: {wounds_ignored: 1}
  attacks:
  - {name: Railgun SMG, book: EP2, category: railgun, skill: Guns, rating: 80, damage: 2d10,
    armor_used: kinetic, modes: [SA, BF, FA], ammo: 60, chambered: 1, range_m: 75, traits: [
      armor_piercing, two_handed]}
  - {name: Claws, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10+2,
    armor_used: kinetic}
  - {name: TMP Grenades, book: EP2, category: explosive, skill: Athletics, rating: 60, damage: 3d10+6,
    armor_used: kinetic, area: centered, radius_m: 5, traits: [knockdown]}
  - {name: TMP Grenades (HE), book: EP2, category: explosive, skill: Athletics, rating: 60,
    damage: 3d10+10, armor_used: energy, area: centered, radius_m: 10, traits: [knockdown]}
  rules:
  - Its hump feeds one to four hives, which make guardians, engineers, saboteurs or disassemblers.
  - Touching its mask exposes you to its Xenomorph nanoplague (/gm expose).

- name: Whipper
  book: EP2
  summary: A barrel on spider legs, topped with bladed tentacles.
  category: exsurgent
  level: yellow
  numbers: 4–24
  stress: 1d10
  threat: 2
  initiative: 10
  armor: {energy: 10, kinetic: 5}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  mindless: true
  aptitudes: {cog: 15, int: 20, ref: 30, sav: 10, som: 20, wil: 15}
  skills: {Fray: 60, Perceive: 50, Athletics: 40, Free Fall: 40, Infiltrate: 50, Melee: 55,
    Provoke: 40, Survival: 40}
  specializations: {Provoke: Intimidate}
  movement: [Walker 8/32]
  ware: [Enhanced Vision, Neurachem]
  attacks:
  - {name: Tentacle Whip, book: EP2, category: natural, skill: Melee, rating: 55, damage: 2d10+2,
    armor_used: kinetic, reach_bonus: 10, traits: [armor_piercing, reach]}
  - {name: Tentacle Grapple, book: EP2, category: natural, skill: Melee, rating: 55, reach_bonus: 10,
    traits: [grapple, reach]}
  rules:
  - An armored kind has +4/+8 armor and lives in vacuum. An undersea kind has gills, sonar
    and eelware.

- name: Worm
  book: EP2
  summary: An exsurgent async who still looks like anyone else.
  category: exsurgent
  level: orange
  numbers: 1–4
  stress: 1d6-2
  threat: 3
  initiative: 7
  armor: {energy: 4, kinetic: 10}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  mindless: true
  aptitudes: {cog: 15, int: 20, ref: 15, sav: 20, som: 10, wil: 15}
  skills: {Fray: 50, Perceive: 50, Athletics: 40, Deceive: 60, Free Fall: 40, Guns: 45, Infiltrate: 60,
    Kinesics: 50, Melee: 45, Persuade: 55, Provoke: 50, Psi: 70}
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Eelware, Mesh Inserts]
  traits:
  - {name: Mental Disorder}
  - {name: Psi, level: 2}
  sleights: [Heightened Awareness, Scramble, Superior Kinesics, Deep Scan, Illusion, Psychic
      Stab, Sense Infection, Subliminal]
  attacks:
  - {name: Eelware, book: EP2, category: natural, skill: Melee, rating: 65, damage: 1d6, armor_used: kinetic,
    traits: [shock, touch_only]}
  - {name: Psychic Stab, book: EP2, category: psi, skill: Psi, rating: 70, damage: 2d10}
  rules:
  - Its stress test is for seeing its sleights. The numbers are those of an exalt.

- name: Factor Ambassador
  book: EP2
  summary: A slime-mold alien sent to bargain with transhumanity.
  category: alien
  level: yellow
  numbers: 1–4
  stress: 1d10
  threat: 2
  initiative: 6
  armor: {energy: 2, kinetic: 3}
  wound_threshold: 6
  durability: 30
  death_rating: 45
  mindless: true
  aptitudes: {cog: 15, int: 20, ref: 10, sav: 15, som: 10, wil: 20}
  skills: {Fray: 25, Perceive: 50, Deceive: 75, 'Exotic Skill: Factor Dust': 45, 'Exotic Skill: Trap-Making': 60,
    Free Fall: 60, 'Hardware: Electronics': 35, Infiltrate: 30, Infosec: 35, Guns: 40, Kinesics: 35,
    'Know: Sculpture': 50, 'Know: Transhumanity': 60, Melee: 30, Persuade: 75, Provoke: 50,
    Research: 35}
  movement: [Walker 4/12]
  ware: [Access Jacks, Bioweave, Chameleon Skin, Direction Sense, Enhanced Vision (Infrared
      Only), Grip Pads, Poison Glands (Factor Dust Toxin)]
  gear: [Ecto]
  effects: {minimum_kinetic_damage: 1, psi_immunity: 1, regeneration: 2}
  attacks:
  - {name: Implanted Agonizer, book: EP2, category: beam, skill: Guns, rating: 40, armor_used: energy,
    modes: [SA], ammo: 15, range_m: 20, traits: [pain]}
  - {name: Roast Mode, book: EP2, category: beam, skill: Guns, rating: 40, damage: 2d10, armor_used: energy,
    modes: [SS], ammo: 15, range_m: 20, traits: [armor_piercing, pain]}
  - {name: Factor Dust, book: EP2, category: spray, skill: 'Exotic Skill: Factor Dust', rating: 45,
    area: cone, range_m: 5, fitted: [Factor Toxin], delivers: [inhaled]}
  - {name: Implanted Plasma Grenade, book: EP2, category: explosive, skill: Melee, damage: 3d10+10,
    armor_used: energy, area: centered, traits: [armor_piercing, fire]}
  rules:
  - Several can fuse into one body, as flexbot modules do.

- name: Factor Guardian
  book: EP2
  summary: The armed escort of a Factor ambassador.
  category: alien
  level: orange
  numbers: 2–8
  stress: 1d10
  threat: 3
  initiative: 7
  armor: {energy: 12, kinetic: 8}
  wound_threshold: 10
  durability: 50
  death_rating: 75
  mindless: true
  aptitudes: {cog: 15, int: 15, ref: 20, sav: 10, som: 20, wil: 15}
  skills: {Fray: 50, Perceive: 50, Athletics: 40, 'Exotic Skill: Factor Dust': 65, 'Exotic Skill: Trap-Making': 60,
    Free Fall: 40, Infiltrate: 40, Guns: 60, Kinesics: 25, 'Know: Security Procedures': 50,
    Melee: 50, Provoke: 40}
  specializations: {Melee: Tentacles, Provoke: Intimidate}
  movement: [Walker 4/20]
  ware: [Chameleon Skin, Direction Sense, Eelware, Electrical Sense, Enhanced Vision (Infrared
      Only), Grip Pads, Poison Glands (Factor Dust Toxin)]
  gear: [Exosuit]
  effects: {minimum_kinetic_damage: 1, psi_immunity: 1, regeneration: 2}
  attacks:
  - {name: Laser, book: EP2, category: beam, skill: Guns, rating: 60, damage: 4d10, armor_used: energy,
    modes: [SA, BF, FA], ammo: 50, range_m: 120, traits: [knockdown, two_handed]}
  - {name: Tentacle Whip, book: EP2, category: natural, skill: Melee, rating: 60, damage: 2d10+2,
    armor_used: kinetic}
  - {name: Eelware, book: EP2, category: natural, skill: Melee, rating: 70, damage: 1d6, armor_used: kinetic,
    traits: [shock, touch_only]}
  - {name: Factor Dust, book: EP2, category: spray, skill: 'Exotic Skill: Factor Dust', rating: 65,
    area: cone, range_m: 5, fitted: [Factor Toxin], delivers: [inhaled]}
  rules:
  - Several can fuse into one body, as flexbot modules do.
  - Only a Factor can fire the laser, which can be set to blow up for an armor-piercing DV
    8d10+10.
  - In its exosuit (WT 5, DUR 25, DR 50) it has +6/+4 armor, +2 Threat, +2d6 in melee, and
    moves 8/32.

- name: Embedded Ozma Agent
  aliases: [Ozma Agent]
  book: EP2
  summary: A deep-cover operative of Project Ozma.
  category: transhuman
  level: red
  numbers: 1–8
  threat: 5
  initiative: 5
  armor: {energy: 8, kinetic: 15}
  wound_threshold: 7
  durability: 35
  death_rating: 53
  aptitudes: {cog: 20, int: 15, ref: 10, sav: 25, som: 10, wil: 15}
  skills: {Fray: 50, Perceive: 65, Deceive: 75, 'Exotic Skill: Disguise': 70, Free Fall: 50,
    Guns: 70, 'Hardware: Electronics': 50, Infiltrate: 60, Infosec: 70, Interface: 60, Kinesics: 50,
    'Know: Alien Tech': 65, 'Know: Containment Protocols': 50, 'Know: Cryptography': 70, 'Know: Law': 50,
    'Know: Nanotechnology': 60, 'Know: Security Ops': 60, Melee: 50, Persuade: 60}
  rep: {'@-rep': 30, c-rep: 80, g-rep: 40}
  movement: [Walker 4/20]
  ware: [Biomods, Cyberbrain, Endocrine Control, Enhanced Hearing, Enhanced Vision, Emergency
      Farcaster, Ghostrider Module, Medichines, Mesh Inserts, Mind Amp, Mnemonics, Nanophages,
    Skillware]
  gear: [Covert Operations Tool, Dazzler, Disabler, Crypto App, Fake Ego ID (2), Microbug (4),
    QE Comm, Saucer (2), Spy Nanoswarm, Shock Proof]
  traits:
  - {name: Adaptability}
  - {name: Hardening, detail: Violence}
  - {name: Edited Memories}
  morph_traits:
  - {name: Innocuous Looks}
  effects: {wounds_ignored: 1}
  attacks:
  - {name: Microwave Agonizer, book: EP2, category: beam, skill: Guns, rating: 70, armor_used: energy,
    modes: [SA], ammo: 20, range_m: 15, traits: [pain]}
  - {name: Roast Mode, book: EP2, category: beam, skill: Guns, rating: 70, damage: 2d10, armor_used: energy,
    modes: [SS], ammo: 20, range_m: 15, traits: [armor_piercing, pain]}
  - {name: Wasp Knife, book: EP2, category: natural, skill: Melee, rating: 50, damage: 1d10+2,
    armor_used: kinetic, fitted: [Neuropath], delivers: [injected]}
  rules:
  - The numbers are those of an exalt. Add whatever the cover calls for.

- name: Fetch
  book: EP2
  summary: A pruned fork of a TITAN, at work in the mesh.
  category: TITAN
  level: ultraviolet
  numbers: '1'
  stress: 1d6
  kind: info
  initiative: 10
  wound_threshold: 20
  durability: 100
  death_rating: 200
  mindless: true
  pools: {insight: 10, moxie: 5, vigor: 1, flex: 5}
  aptitudes: {cog: 30, int: 30, ref: 20, sav: 30, som: 20, wil: 30}
  skills: {Fray: 60, Perceive: 60, Deceive: 80, Infosec: 100, Interface: 100, Kinesics: 80,
    Persuade: 60, Program: 80, Research: 80}
  ware: [App-Lock, Auto-Erase, Drone Rig, Endocrine Control, Energy Efficiency, Enhanced Security,
    E-Veil, Mind Amp, Mnemonics, Multi-Tasking, Oracles, Skillware, Persistence]
  traits:
  - {name: Edited Memories}
  morph_traits:
  - {name: Digital Speed}
  effects: {mesh_armor: 10}
  attacks:
  - {name: Mesh Attack, book: EP2, category: mesh, skill: Infosec, rating: 100, damage: 4d10}
  rules:
  - It spreads the digital virus (/gm expose), and has any app that it needs.
  - It has five Know skills at 100, and any skill that its mission needs at 80.
  - In a morph it keeps 3 Insight and 3 Flex.

- name: Fractal
  book: EP2
  summary: A bush of branching metal that takes apart whatever it touches.
  category: TITAN
  level: ultraviolet
  numbers: 1–2
  stress: 1d6
  kind: synth
  initiative: 10
  wound_threshold: 10
  durability: 50
  death_rating: 100
  mindless: true
  pools: {insight: 3, vigor: 3, flex: 5}
  aptitudes: {cog: 30, int: 30, ref: 20, sav: 10, som: 25, wil: 30}
  skills: {Fray: 40, Perceive: 60, Athletics: 50, Free Fall: 40, Guns: 50, Infiltrate: 60,
    Infosec: 60, Interface: 50, Melee: 60, Program: 60, Research: 40, Survival: 50}
  specializations: {Program: Nanofabrication}
  movement: [Roller 8/32, Thrust Vector (Gas Jet) 4/12]
  ware: [360° Vision, Chameleon Skin, Chem Sniffer, Cyberbrain, Electrical Sense, Enhanced
      Security, Enhanced Vision, Fractal Digits, Grip Pads, Lidar, Mesh Inserts, Mnemonics,
    Nanoscopic Vision, Radar]
  effects: {minimum_damage: 1, self_repair_minutes: 30}
  attacks:
  - {name: Bush Blades, book: EP2, category: natural, skill: Melee, rating: 60, damage: 2d10+5,
    armor_used: kinetic, traits: [armor_piercing]}
  - {name: Disassembly, book: EP2, category: natural, skill: Melee, rating: 80, damage: 1d10,
    armor_used: kinetic, traits: [touch_only], summary: Armor that stops it is eaten away
      by as much.}
  - {name: Shredder, book: EP2, category: spray, skill: Guns, rating: 50, damage: 2d10+6,
    armor_used: kinetic, modes: [SA, BF, FA], area: cone, range_m: 25}
  rules:
  - It can grow armor up to 15/15, and fabricates anything in half the usual time, nanoplagues
    included.
  - Near its Death Rating it plays dead as a cloud of swarms, and rebuilds itself.

- name: Headhunter
  book: EP2
  summary: A flying saw that collects heads for forced upload.
  category: TITAN
  level: orange
  numbers: 6–12
  stress: 1d6
  threat: 3
  kind: synth
  size: small
  initiative: 8
  armor: {energy: 8, kinetic: 8}
  wound_threshold: 9
  durability: 45
  death_rating: 90
  mindless: true
  aptitudes: {cog: 15, int: 20, ref: 20, sav: 5, som: 15, wil: 15}
  skills: {Fray: 70, Perceive: 50, Athletics: 50, Guns: 50, Infiltrate: 70, Melee: 65, Survival: 40}
  specializations: {Athletics: Flight, Melee: Buzzsaw}
  movement: [Rotor/Winged 8/32]
  ware: [Cyberbrain, Enhanced Security, Enhanced Vision, Lidar, Mnemonics, Puppet Sock, T-Ray
      Emitter]
  effects: {pins: 1}
  attacks:
  - {name: Buzzsaw, book: EP2, category: natural, skill: Melee, rating: 75, damage: 1d10+6,
    armor_used: kinetic, traits: [armor_piercing]}
  - {name: Grappling, book: EP2, category: natural, skill: Melee, rating: 65, traits: [grapple]}
  - {name: Behead, book: EP2, category: natural, skill: Melee, rating: 65, damage: 1d10+6,
    armor_used: kinetic, traits: [armor_piercing, needs_a_hold, beheads]}
  rules:
  - Some carry one HEAP minimissile (65, DV 4d10+12, range 150), and make another in 30 minutes.

- name: Puppet
  book: EP2
  summary: A transhuman whose mind a TITAN has taken over, often unawares.
  category: TITAN
  level: yellow
  numbers: 1–8
  stress: 1d6
  threat: 2
  kind: synth
  initiative: 6
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 8
  durability: 40
  death_rating: 80
  mindless: true
  aptitudes: {cog: 20, int: 15, ref: 15, sav: 20, som: 15, wil: 15}
  skills: {Fray: 40, Perceive: 40, Athletics: 30, Deceive: 60, Free Fall: 40, Guns: 40, 'Hardware: Industrial': 60,
    'Hardware: Robotics': 60, Infiltrate: 50, Infosec: 60, Interface: 40, Melee: 40, Program: 40}
  specializations: {Melee: Grappling}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cyberbrain, Enhanced Hearing, Enhanced Vision, Mesh Inserts, Mnemonics,
    Puppet Sock, Skillware]
  gear: [Cleaner Nanoswarm, Covert Operations Tool, Disabler, Disassembler Swarm, Crypto App,
    Exploit App, 'Hardware: Industrial Tools', Sniffer App, Spy Nanoswarm, Utilitool]
  traits:
  - {name: Edited Memories}
  attacks:
  - {name: Shock Baton, book: EP2, category: natural, skill: Melee, rating: 40, damage: 1d10,
    armor_used: kinetic, reach_bonus: 10, traits: [shock, reach]}
  - {name: Grapple, book: EP2, category: natural, skill: Melee, rating: 50, traits: [grapple],
    summary: 'Its next action can plug in a disabler, or a cable for a mindware hack.'}
  - {name: Mindware Hack, book: EP2, category: mesh, skill: Infosec, rating: 60}
  rules:
  - Its stress test is for the betrayal. Some can plant a basilisk hack in an AR feed.

- name: Self-Replicating Nanoswarm
  aliases: [TITAN Nanoswarm]
  book: EP2
  summary: A thinking TITAN swarm that regrows from a few mites.
  category: TITAN
  level: ultraviolet
  numbers: '1'
  stress: 1d6
  kind: synth
  initiative: 8
  durability: 70
  death_rating: 140
  mindless: true
  pools: {insight: 6, vigor: 4, flex: 3}
  aptitudes: {cog: 25, int: 20, ref: 20, sav: 5, som: 15, wil: 15}
  skills: {Fray: 40, Perceive: 50, Free Fall: 50, Infiltrate: 80, Melee: 50, Program: 80}
  specializations: {Melee: Grappling}
  movement: [Walker/Microlight 4/12]
  ware: [360° Vision, Chem Sniffer, Electrical Sense, Enhanced Hearing, Enhanced Vision, Fractal
      Digits, Nanoscopic Vision, Radar, Radiation Sense, T-Ray Emitter]
  effects: {pins: 1, self_repair_minutes: 60}
  attacks:
  - {name: Snare and Stab, book: EP2, category: natural, skill: Melee, rating: 60, traits: [
      grapple]}
  - {name: Needles, book: EP2, category: natural, skill: Melee, rating: 60, damage: 1d10,
    traits: [needs_a_hold]}
  - {name: Disassembly, book: EP2, category: natural, skill: Melee, damage: 1d6, armor_used: kinetic,
    traits: [no_defense]}
  - {name: Fuel-Air Explosive, book: EP2, category: explosive, skill: Melee, damage: 3d10+5,
    armor_used: energy, area: uniform, radius_m: 10, traits: [armor_piercing, knockdown]}
  rules:
  - Disassembly strikes all that is inside it each turn, and eats armor. A new explosive takes
    12 hours.
  - It moves freely in vacuum, and fabricates in half the usual time.
  - It needs no hive.
  - With a complex action it forms or dissolves limbs, cages and the like.
  - Can act as any nanoswarm, and has any Know or technical skill at 40 or more.

- name: Warbot
  book: EP2
  summary: A walking TITAN tank, bristling with weapons.
  category: TITAN
  level: red
  numbers: 1–4
  stress: 1d10
  threat: 6
  kind: synth
  size: very large
  initiative: 7
  armor: {energy: 20, kinetic: 20}
  wound_threshold: 16
  durability: 80
  death_rating: 160
  mindless: true
  aptitudes: {cog: 15, int: 15, ref: 20, sav: 5, som: 20, wil: 15}
  skills: {Fray: 50, Perceive: 50, Athletics: 50, Guns: 60, Infiltrate: 40, Infosec: 60, Melee: 50}
  movement: [Walker 4/20]
  ware: [360° Vision, Anti-Glare, Cyberbrain, Chameleon Skin, Chem Sniffer, Electrical Sense,
    Enhanced Security, Enhanced Vision, Lidar, Magnetic System, Mesh Inserts, Mnemonics, Pneumatics,
    Puppet Sock, Radar, T-Ray Emitter]
  gear: [Splash Grenades (10)]
  effects: {pins: 1}
  attacks:
  - {name: Railgun Machine Gun, book: EP2, category: railgun, skill: Guns, rating: 60, damage: 3d10+2,
    armor_used: kinetic, modes: [BF, FA], ammo: 500, traits: [armor_piercing, fixed]}
  - {name: Laser Pulser Cannon, book: EP2, category: beam, skill: Guns, rating: 60, damage: 4d10+4,
    armor_used: energy, modes: [SA, BF], ammo: 200, range_m: 300, traits: [fixed]}
  - {name: Seeker Launcher, book: EP2, category: seeker, skill: Guns, rating: 60, damage: 6d10+24,
    armor_used: kinetic, modes: [SS], ammo: 20, range_m: 300, traits: [armor_piercing, fixed,
      knockdown, no_close]}
  - {name: Torch, book: EP2, category: spray, skill: Guns, rating: 60, damage: 4d10, armor_used: energy,
    modes: [SS], ammo: 100, area: cone, range_m: 25, traits: [fixed, fire, ignites]}
  - {name: Claws, book: EP2, category: natural, skill: Melee, rating: 50, damage: 3d10+6,
    armor_used: kinetic, reach_bonus: 10, traits: [reach]}
  - {name: Stomp, book: EP2, category: natural, skill: Melee, rating: 50, damage: 5d10, armor_used: kinetic,
    reach_bonus: 20, traits: [reach]}
  - {name: Tentacles, book: EP2, category: natural, skill: Melee, rating: 50, damage: 3d10,
    armor_used: kinetic, reach_bonus: 20, traits: [reach]}
  - {name: Tentacle Grapple, book: EP2, category: natural, skill: Melee, rating: 50, reach_bonus: 20,
    traits: [grapple, reach]}
  rules:
  - Its seekers have +10 when aimed, or against its last target.
  - Once a turn it has 20 more energy armor against a blast that it saw coming. That works
    20 times, and then needs 2 hours.
