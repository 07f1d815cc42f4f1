# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Access Jacks
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Biomods
  aliases: [Basic Biomods]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {long_recharge_hours: 4}

- name: Cortical Stack
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, nanoware]

- name: Cyberbrain
  book: EP2
  page: 316
  category: standard
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]

- name: Mesh Inserts
  aliases: [Basic Mesh Inserts]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Mnemonics
  aliases: [Mnemonic Augmentation]
  book: EP2
  page: 316
  category: standard
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]
  effects: {recall: 20}

- name: Puppet Sock
  book: EP2
  page: 316
  category: standard
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: 360° Vision
  aliases: [360-Degree Vision]
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Anti-Glare
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]
  effects: {glare_proof: 1}

- name: Chem Sniffer
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: Direction Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Electrical Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Enhanced Hearing
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Enhanced Smell
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Enhanced Vision
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]

- name: Lidar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Nanoscopic Vision
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Oracles
  book: EP2
  page: 318
  category: sensory
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {perceive: 10}

- name: Polarization Vision
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Radar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Radiation Sense
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Sonar
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: T-Ray Emitter
  book: EP2
  page: 318
  category: sensory
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Cybercortex
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware]

- name: Data Module
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Dead Switch
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Drone Rig
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]

- name: Emergency Farcaster
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [cyberware, hardware]

- name: Ghostrider Module
  aliases: [Ghostrider]
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Memory Lock
  book: EP2
  page: 320
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]

- name: Mind Amp
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [hardware, meshware, nanoware]
  effects: {insight: 2}

- name: Multi-Tasking
  book: EP2
  page: 320
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]
  effects: {insight: 1}

- name: Multiple Personalities
  aliases: [Multiple Personality]
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [bioware, meshware]

- name: Remote Backup Link
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]

- name: Skillware
  book: EP2
  page: 320
  category: mental
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware, meshware]

- name: Bodysculpting
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Chameleon Skin
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware, hardware]

- name: Clean Metabolism
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Endocrine Control
  book: EP2
  page: 321
  category: social
  complexity: major
  gp: 3
  ware_types: [bioware, meshware]
  effects: {moxie: 2}

- name: Enhanced Pheromones
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware]

- name: Nanotats
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [nanoware]

- name: Neuromodulation
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [meshware, nanoware]
  effects: {moxie: 1}

- name: Scent Alteration
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Sex Switch
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [bioware]

- name: Skinflex
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [nanoware]

- name: Synthetic Cover
  book: EP2
  page: 321
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware]

- name: Synthetic Mask
  book: EP2
  page: 321
  category: social
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Adrenal Surge
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware]
  effects: {vigor: 1, wounds_ignored: 1}

- name: Drug Glands
  aliases: [Drug Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [bioware]

- name: Energy Efficiency
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, hardware, meshware]
  effects: {short_recharges: 1}

- name: Hardened Skeleton
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {durability: 5, som_check: 10}

- name: Immunizers
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]

- name: Medichines
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware, nanoware]
  effects: {wounds_ignored: 1, stabilizes: 1}

- name: Muscle Augmentation
  book: EP2
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, cyberware, hardware]
  effects: {som_check: 10, melee_damage_d6: 1}

- name: Nanophages
  book: EP2
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]

- name: Nanopump
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  ware_types: [nanoware]

- name: Nanotox Glands
  aliases: [Nanotox Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [nanoware]

- name: Neurachem
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware, hardware]
  effects: {vigor: 2}

- name: Novacardium
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  effects: {vigor: 1}

- name: Pain Regulator
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware]
  effects: {wounds_ignored: 1}

- name: Pneumatics
  book: EP2
  page: 322
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {athletics: 10, melee_damage_d6: 1}

- name: Poison Glands
  aliases: [Poison Gland]
  book: EP2
  page: 322
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [bioware]

- name: Radar Absorbent
  book: EP2
  page: 322
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Reflex Boosters
  aliases: [Reflex Booster]
  book: EP2
  category: combat
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {initiative: 3, ref_check: 10}

- name: Respirocytes
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [nanoware]
  effects: {breath_minutes: 240, durability: 5}

- name: Smart Actuators
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [hardware]
  effects: {vigor: 1}

- name: Stress Control
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware, meshware]
  effects: {trauma_threshold: 1, stress: 10}

- name: Structural Enhancement
  book: EP2
  page: 323
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {durability: 10}

- name: Telescoping Limb
  aliases: [Telescoping Limbs]
  book: EP2
  page: 323
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: Toxin Filters
  aliases: [Toxin Filter]
  book: EP2
  page: 323
  category: combat
  complexity: major
  gp: 3
  ware_types: [bioware]

- name: Weapon Mount
  aliases: [Weapon Mounts]
  book: EP2
  page: 323
  category: combat
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]

- name: Circadian Regulation
  book: EP2
  page: 324
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, meshware]
  effects: {long_recharge_hours: 2}

- name: Cold Tolerance
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {cold_proof: 1}

- name: Cryogenic Protection
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]
  effects: {cold_proof: 1}

- name: Cyberlimb
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware]

- name: Cyberlimb Plus
  book: EP2
  page: 325
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware]
  effects: {vigor: 1}

- name: Enhanced Respiration
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {breath_minutes: 10}

- name: Fractal Digits
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Gas-Jet System
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: Gills
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Grip Pads
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Hibernation
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Hidden Compartment
  aliases: [Hidden Compartments]
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Magnetic System
  book: EP2
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Mobility System
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Modular Design
  book: EP2
  page: 325
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Nanotat ID Flux
  book: EP2
  page: 325
  category: physical
  complexity: major
  gp: 3
  restricted: true
  ware_types: [nanoware]

- name: Oxygen Reserve
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [cyberware]
  effects: {breath_minutes: 240}

- name: Prehensile Feet
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Prehensile Tail
  book: EP2
  page: 325
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Pressure Adaptation
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]

- name: Retracting Limbs
  aliases: [Retracting Limb]
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Shape Adjusting
  book: EP2
  page: 326
  category: physical
  complexity: major
  gp: 3
  ware_types: [hardware]

- name: Skin Pocket
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Skinlink
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware, nanoware]

- name: Thermogenic Protection
  book: EP2
  page: 326
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Utilimod
  book: EP2
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: Vacuum Sealing
  book: EP2
  page: 326
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware]
  effects: {vacuum_sealed: 1}

- name: Wings
  book: EP2
  page: 326
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]

- name: App-Lock
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]

- name: Auto-Erase
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]

- name: Copylock
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  ware_types: [meshware]

- name: E-Veil
  book: EP2
  page: 326
  category: meshware
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [meshware]

- name: Enhanced Security
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]

- name: Fault Tolerance
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {mesh_armor: 5}

- name: Persistence
  book: EP2
  page: 326
  category: meshware
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {durability: 10}

- name: Claws
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Eelware
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Piston Spike
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Spur
  book: EP2
  page: 204
  category: weapon
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]

- name: Hand Laser
  book: EP2
  page: 208
  category: weapon
  complexity: moderate
  gp: 2
  restricted: true
  ware_types: [cyberware, hardware]

- name: Bioweave
  aliases: [Bioweave Armor]
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Dermal Armor
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [bioware]

- name: Heavy Combat Armor
  book: EP2
  page: 214
  category: armor
  complexity: major
  gp: 3
  ware_types: [hardware]

- name: Industrial Armor
  book: EP2
  page: 214
  category: armor
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Light Combat Armor
  book: EP2
  page: 214
  category: armor
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Scale/Carapace Armor
  aliases: [Carapace Armor, Scale Armor]
  book: EP2
  page: 214
  category: armor
  complexity: moderate
  gp: 2
  ware_types: [bioware]

- name: Acceleration Tolerance
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]

- name: Boomscatter
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Diamond Buzzsaw
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Grasping Tendril
  book: CO
  category: combat
  complexity: moderate
  gp: 2
  ware_types: [bioware, cyberware, hardware]

- name: Injectors
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Jaws
  book: CO
  category: combat
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Omni-Joints
  book: CO
  category: combat
  complexity: major
  gp: 3
  ware_types: [hardware]
  effects: {athletics: 10, fray: 10, melee: 10}

- name: Stealth Coating
  book: CO
  category: combat
  complexity: major
  gp: 3
  restricted: true
  ware_types: [hardware]

- name: Gait Mask
  book: CO
  category: social
  complexity: minor
  gp: 1
  restricted: true
  ware_types: [cyberware, hardware]

- name: Implant Mask
  book: CO
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Mimicry Module
  book: CO
  category: social
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware, meshware]

- name: QE Implant
  book: CO
  category: social
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]

- name: Skeletal Disguise
  book: CO
  category: social
  complexity: minor
  gp: 1
  ware_types: [cyberware]

- name: Asymmetric Sleep
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [bioware, meshware]

- name: Auto Backup
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]

- name: Brain Box
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]  # Hardware too: the Biocore synthmorph has one.

- name: Core System
  book: CO
  category: mental
  ware_types: [cyberware, hardware]

- name: Defrag
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]
  effects: {short_recharge_points: 1}

- name: Failsafe
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [nanoware]

- name: Fake Brainprint
  book: CO
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [meshware]

- name: Hypermesh Link
  book: CO
  category: mental
  complexity: major
  gp: 3
  restricted: true
  ware_types: [cyberware, hardware, meshware]

- name: Multi-Ego Controls
  aliases: [Multi-Ego Control]
  book: CO
  category: mental
  complexity: major
  gp: 3
  ware_types: [hardware, meshware]

- name: Multi-Focus
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware, meshware]

- name: Optogenetics Module
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware]

- name: Possum Cache
  book: CO
  category: mental
  complexity: minor
  gp: 1
  ware_types: [cyberware, hardware]

- name: Stabilizer
  book: CO
  category: mental
  complexity: moderate
  gp: 2
  ware_types: [meshware]

- name: Brachiating Adaptation
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, hardware]

- name: Convertible Form
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [hardware]

- name: Digestive Symbiotes
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [nanoware]

- name: Digging Claws
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Efficient Metabolism
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [bioware, nanoware]

- name: Extra Limbs
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Gliding Membrane
  aliases: [Gliding Membranes]
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Heat Tolerance
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]

- name: High-G Adaptation
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]

- name: Laser Link (Medium)
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]

- name: Long-Term Life Support
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [nanoware]

- name: Magnetic Generator
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [cyberware, hardware]
  effects: {armor_energy: 15}

- name: Oozeware
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [hardware]

- name: Plasma Sail
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [cyberware, hardware]

- name: Radiation Tolerance
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, hardware]

- name: Refractive Coating
  book: CO
  category: physical
  complexity: major
  gp: 3
  ware_types: [nanoware]
  effects: {armor_energy: 10}

- name: Swarm Shape
  book: CO
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]

- name: Swim Bladder
  book: CO
  category: physical
  complexity: minor
  gp: 1
  ware_types: [bioware, cyberware, hardware]

- name: Smart Mass
  book: FC
  category: physical
  complexity: moderate
  gp: 2
  ware_types: [hardware]
