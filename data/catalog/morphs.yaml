# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Flat
  book: EP2
  page: 54
  category: biomorph
  kind: bio
  cost_mp: 0
  availability: 30
  durability: 30
  wound_threshold: 6
  death_rating: 45
  size: medium
  movement: [Walker 4/20]
  summary: A human as nature made them, with no gene fixes and no implants.

- name: Splicer
  book: EP2
  page: 54
  category: biomorph
  kind: bio
  cost_mp: 1
  availability: 90
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  summary: The everyday human body, rid of inherited illness and otherwise plain.

- name: Exalt
  book: EP2
  page: 54
  category: biomorph
  kind: bio
  cost_mp: 2
  availability: 70
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 1, vigor: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  summary: An all-round upgrade of the human, a little better at everything.

- name: Neotenic
  book: EP2
  page: 55
  category: biomorph
  kind: bio
  cost_mp: 2
  availability: 50
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 2, moxie: 1, vigor: 1}
  size: small
  movement: [Walker 4/12]
  ware: [Biomods, Circadian Regulation, Cortical Stack, Mesh Inserts]
  traits:
  - {name: Exotic Morphology}
  summary: A small, light and nimble body that needs little room or food.

- name: Ruster
  book: EP2
  page: 55
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 70
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Enhanced Respiration, Mesh Inserts,
      Radiation Sense]
  summary: A cheap body for Mars, which can go outdoors with little gear.

- name: Bouncer
  book: EP2
  page: 55
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 60
  local_availability: {value: 80, where: micrograv habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, vigor: 1, flex: 2}
  size: medium
  movement: [Walker 4/12]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Grip Pads, Mesh Inserts, Oxygen Reserve,
      Prehensile Feet]
  traits:
  - {name: Limberness}
  summary: A limber body for life without gravity, with feet that grip.

- name: Futura
  book: EP2
  page: 56
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 25
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 2, moxie: 4, vigor: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  summary: A rare body, bred for the fast-grown children of the Lost Generation.

- name: Hibernoid
  book: EP2
  page: 56
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 70
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 1, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Clean Metabolism, Cold Tolerance, Cortical Stack,
      Hibernation, Mesh Inserts]
  summary: A body that hardly sleeps, and can lie dormant through a long voyage.

- name: Menton
  book: EP2
  page: 56
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 60
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 3, moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Mnemonics]
  summary: A body built around its brain, for scholars and engineers.

- name: Olympian
  book: EP2
  page: 56
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 60
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {insight: 1, moxie: 1, vigor: 3, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  summary: An athlete's body, with speed and stamina to spare.

- name: Sylph
  book: EP2
  page: 56
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 60
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 1, moxie: 3, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Clean Metabolism, Cortical Stack, Enhanced Pheromones, Mesh Inserts]
  summary: A body made to be looked at, for those who live by charm.

- name: Fury
  book: EP2
  page: 57
  category: biomorph
  kind: bio
  cost_mp: 6
  availability: 40
  durability: 50
  wound_threshold: 10
  death_rating: 75
  pools: {insight: 1, moxie: 1, vigor: 4, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Bioweave (+2/+3), Claws, Cortical Stack, Enhanced Vision, Mesh Inserts]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Aggressiveness}
  - {name: Enhanced Behavior, level: 2, detail: Cooperation}
  summary: >-
    A soldier's body: tough, fast and quick to anger.

- name: Ghost
  book: EP2
  page: 57
  category: biomorph
  kind: bio
  cost_mp: 6
  availability: 40
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {insight: 2, moxie: 1, vigor: 3, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Chameleon Skin, Cortical Stack, Grip Pads, Mesh Inserts]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Patience}
  summary: A fighter's body that is tuned for getting in unseen.

- name: Remade
  book: EP2
  page: 57
  category: biomorph
  kind: bio
  cost_mp: 7
  availability: 30
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {insight: 2, moxie: 2, vigor: 2, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Clean Metabolism, Cold Tolerance, Cortical Stack,
      Enhanced Respiration, Enhanced Vision, Mesh Inserts]
  traits:
  - {name: Exotic Morphology}
  summary: The human form redesigned from the ground up, and somewhat eerie for it.

- name: Basic Pod
  book: EP2
  page: 58
  category: pod
  kind: bio
  cost_mp: 1
  availability: 80
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {vigor: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Planned Obsolescence}
  summary: A plain vat-grown body with a cyberbrain, which needs its maker's upkeep.

- name: Worker Pod
  book: EP2
  page: 58
  category: pod
  kind: bio
  cost_mp: 3
  availability: 70
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Puppet Sock]
  summary: A sturdy, human-looking pod for manual jobs.

- name: Novacrab
  book: EP2
  page: 58
  category: pod
  kind: bio
  cost_mp: 4
  availability: 50
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {vigor: 3}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Scale/Carapace Armor (+6/+7), Cold Tolerance, Cortical Stack,
      Cyberbrain, Enhanced Respiration, Gills, Mesh Inserts, Mnemonics, Oxygen Reserve, Puppet Sock,
      Vacuum Sealing]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Claw: 2d10}
  summary: A human-sized armored crab, for work in vacuum and other bad places.

- name: Pleasure Pod
  book: EP2
  page: 59
  category: pod
  kind: bio
  cost_mp: 4
  availability: 70
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {moxie: 3}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Clean Metabolism, Cortical Stack, Cyberbrain, Enhanced Pheromones,
      Mesh Inserts, Mnemonics, Puppet Sock, Scent Alteration, Sex Switch]
  summary: A good-looking pod, made for intimate company.

- name: Security Pod
  book: EP2
  page: 59
  category: pod
  kind: bio
  cost_mp: 5
  availability: 60
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Bioweave (+2/+3), Claws, Cortical Stack, Cyberbrain, Eelware,
      Enhanced Hearing, Enhanced Vision, Mesh Inserts, Mnemonics, Puppet Sock]
  summary: A mass-made pod for guards and soldiers.

- name: Shaper
  book: EP2
  page: 59
  category: pod
  kind: bio
  cost_mp: 5
  availability: 40
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Chameleon Skin, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics,
      Nanotat ID Flux, Puppet Sock, Sex Switch, Skinflex]
  summary: A spy's pod, which passes for a biomorph and can change its face.

- name: Neo-Avian
  book: EP2
  page: 60
  category: uplift
  kind: bio
  cost_mp: 0
  availability: 50
  durability: 25
  wound_threshold: 5
  death_rating: 38
  pools: {insight: 2, moxie: 1}
  size: small
  movement: [Walker 2/8, Winged 8/40]
  ware: [Biomods, Claws, Cortical Stack, Direction Sense, Enhanced Vision, Mesh Inserts,
      Prehensile Feet, Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Beak/Claw: 2d6}
  summary: An uplifted raven, crow or parrot, small and able to fly.

- name: Neo-Bonobo/Neo-Chimpanzee
  aliases: [Neo-Bonobo, Neo-Chimpanzee, Neo-Chimp]
  book: EP2
  category: uplift
  kind: bio
  cost_mp: 1
  availability: 50
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {moxie: 2, vigor: 1}
  size: medium
  movement: [Walker 4/12]
  ware: [Biomods, Cortical Stack, Enhanced Smell, Mesh Inserts, Prehensile Feet]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: An uplifted ape that walks upright and climbs well.

- name: Neo-Neanderthal
  aliases: [Neanderthal]
  book: EP2
  page: 60
  category: uplift
  kind: bio
  cost_mp: 2
  availability: 35
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  traits:
  - {name: Non-Human Biochemistry}
  summary: A heavy-boned, muscular body, revived from fossil genes.

- name: Neo-Gorilla
  book: EP2
  page: 60
  category: uplift
  kind: bio
  cost_mp: 3
  availability: 40
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {vigor: 3, flex: 1}
  size: medium
  movement: [Walker 4/12]
  ware: [Biomods, Cortical Stack, Enhanced Smell, Mesh Inserts, Prehensile Feet]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: An uplifted gorilla, strong and hard to put down.

- name: Neo-Octopus
  aliases: [Octomorph]
  book: EP2
  page: 61
  category: uplift
  kind: bio
  cost_mp: 3
  availability: 35
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 1, moxie: 1, vigor: 1, flex: 2}
  size: medium
  movement: [Swim 4/20, Thrust Vector (Gas Jet) 4/12, Walker 2/8]
  ware: [360° Vision, Biomods, Chameleon Skin, Cortical Stack, Gills, Mesh Inserts,
      Polarization Vision]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Limberness, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Beak: 1d10}
  limbs: 8
  summary: An uplifted octopus with eight arms and shifting skin, at its best in water or free fall.

- name: Neo-Orangutan
  book: EP2
  page: 61
  category: uplift
  kind: bio
  cost_mp: 3
  availability: 35
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 1, vigor: 2}
  size: medium
  movement: [Walker 4/12]
  ware: [Biomods, Cortical Stack, Enhanced Smell, Mesh Inserts, Prehensile Feet]
  traits:
  - {name: Exotic Morphology}
  - {name: Limberness}
  - {name: Non-Human Biochemistry}
  summary: An uplifted orangutan, long in the arm and at home in the heights.

- name: Case
  book: EP2
  page: 63
  category: synthmorph
  kind: synth
  cost_mp: 0
  availability: 100
  durability: 25
  wound_threshold: 5
  death_rating: 50
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  - {name: Inherent Flaws}
  summary: The cheapest humanoid shell, and prone to breaking.

- name: Spare
  book: EP2
  page: 63
  category: synthmorph
  kind: synth
  cost_mp: 0
  availability: 80
  durability: 15
  wound_threshold: 3
  death_rating: 30
  pools: {moxie: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/12]
  ware: [Access Jacks, Cortical Stack (optional), Cyberbrain, Grip Pads, Lidar, Mesh Inserts,
      Mnemonics, Puppet Sock, Skinlink, Stress Control]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small shell that travels packed, to wear when your real body is lost.

- name: Dragonfly
  book: EP2
  page: 63
  category: synthmorph
  kind: synth
  cost_mp: 1
  availability: 70
  durability: 25
  wound_threshold: 5
  death_rating: 50
  pools: {insight: 1, vigor: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 2/8, Winged 8/32]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Puppet Sock,
      Prehensile Tail, Radar, Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A light, quiet flying shell about a meter long.

- name: Swarmanoid
  book: EP2
  page: 63
  category: synthmorph
  kind: synth
  cost_mp: 3
  availability: 60
  durability: 50
  death_rating: 100
  pools: {insight: 2}
  size: medium
  movement: [Hopper 4/12, Rotor 4/20, Walker 2/8]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics,
      Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  natural_attacks: {Swarm: 1d6}
  summary: A cloud of insect-sized bots that runs one mind. It takes no wounds.

- name: Synth
  book: EP2
  page: 63
  category: synthmorph
  kind: synth
  cost_mp: 3
  availability: 80
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {vigor: 1, flex: 1}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  summary: The standard humanoid shell, solid and unremarkable.

- name: Savant
  book: EP2
  page: 64
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 50
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 3, vigor: 1, flex: 1}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  summary: A humanoid shell with hardware for hard thinking.

- name: Galatea
  book: EP2
  page: 64
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 50
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 1, moxie: 2, vigor: 1, flex: 1}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Chameleon Skin, Cyberbrain, Enhanced Hearing, Lidar,
      Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  summary: A luxury shell, styled to be welcome in good company.

- name: Slitheroid
  book: EP2
  page: 64
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 50
  durability: 45
  wound_threshold: 9
  death_rating: 90
  pools: {moxie: 1, vigor: 3}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Roller 8/32, Snake 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Enhanced Vision, Mesh Inserts, Mnemonics,
      Puppet Sock, Retracting Limbs]
  traits:
  - {name: Exotic Morphology, level: 2}
  summary: A torso on a metal snake's tail, which glides or rolls along.

- name: Steel Morph
  aliases: [Steel]
  book: EP2
  page: 65
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 50
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {moxie: 1, vigor: 3, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  summary: A high-grade humanoid shell, both handsome and strong.

- name: Arachnoid
  book: EP2
  page: 65
  category: synthmorph
  kind: synth
  cost_mp: 6
  availability: 40
  durability: 55
  wound_threshold: 11
  death_rating: 110
  pools: {insight: 1, vigor: 3}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Hopper 4/12, Thrust Vector (Gas Jet) 8/40, Walker 4/20, Wheeled 8/40]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Magnetic System, Mesh Inserts, Mnemonics,
      Pneumatics, Puppet Sock, Retracting Limbs]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A many-legged, armored shell for rough work and fighting.

- name: Reaper
  book: EP2
  page: 65
  category: synthmorph
  kind: synth
  cost_mp: 12
  availability: 10
  durability: 60
  wound_threshold: 12
  death_rating: 120
  pools: {insight: 1, vigor: 6, flex: 1}
  size: medium
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Hopper 4/20, Ionic 8/40, Thrust Vector (Gas Jet) 8/40, Walker 4/20]
  ware: [360° Vision, Access Jacks, Anti-Glare, Cortical Stack, Cyberbrain, Enhanced Vision,
      Magnetic System, Mesh Inserts, Mnemonics, Pneumatics, Puppet Sock, Radar, Retracting Limbs,
      T-Ray Emitter, 'Weapon Mount (Articulated, 4)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A flying war machine, heavy with armor and weapon mounts.

- name: Crafter Module
  book: EP2
  category: flexbot
  kind: synth
  cost_mp: 2
  availability: 60
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {insight: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Engineer Swarm Hive, Fixer Swarm Hive]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part that builds and mends things.

- name: Rogue Module
  book: EP2
  category: flexbot
  kind: synth
  cost_mp: 2
  availability: 60
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {vigor: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Chameleon Skin, Radar Absorbent]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part for sneaking and spying.

- name: Wizard Module
  book: EP2
  category: flexbot
  kind: synth
  cost_mp: 2
  availability: 60
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {insight: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Radio Booster, Sniffer App, Tracker App]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part for hacking and analysis.

- name: Fighter Module
  book: EP2
  category: flexbot
  kind: synth
  cost_mp: 3
  availability: 60
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {vigor: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Pneumatics, Weapon Mount (2)]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part that carries the armor and the weapons.

- name: Digimorph
  book: EP2
  page: 67
  category: infomorph
  kind: info
  cost_mp: 0
  availability: 100
  durability: 25
  wound_threshold: 5
  death_rating: 50
  ware: [Mnemonics]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: The plain software body in which any ego can run.

- name: Ikon
  book: EP2
  page: 67
  category: infomorph
  kind: info
  cost_mp: 1
  availability: 100
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 1, moxie: 3}
  ware: [Copylock, Memory Lock, Mnemonics]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: An infomorph tuned for performing and persuading.

- name: Agent
  book: EP2
  page: 67
  category: infomorph
  kind: info
  cost_mp: 2
  availability: 100
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 4}
  ware: [Enhanced Security, E-Veil, Mnemonics]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: An infomorph tuned for hacking.

- name: Operator
  book: EP2
  page: 67
  category: infomorph
  kind: info
  cost_mp: 2
  availability: 100
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 3, flex: 1}
  ware: [Drone Rig, Mnemonics, Oracles]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: An infomorph tuned for running drones and vehicles.

- name: Alpiner
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 50
  local_availability: {value: 70, where: Mars}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {vigor: 1, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Enhanced Respiration, Grip Pads, Mesh Inserts,
      Oxygen Reserve, Vacuum Sealing]
  summary: A climber's body, for cold heights and thin air.

- name: Aquanaut
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 20
  local_availability: {value: 90, where: aquatic habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 2, flex: 2}
  size: medium
  movement: [Swim 4/12, Walker 4/20]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Enhanced Respiration, Gills, Mesh Inserts, Sonar,
      Swim Bladder]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: A human with gills and sonar, for cold seas.

- name: Ariel
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 10
  local_availability: {value: 40, where: Titan}
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/12, Winged 8/32]
  ware: [Biomods, Bioweave, Claws, Cortical Stack, Cryogenic Protection, Direction Sense,
      Enhanced Hearing, Enhanced Vision, Long-Term Life Support, Mesh Inserts, Oxygen Reserve,
      Prehensile Feet, T-Ray Emitter, Vacuum Sealing, Wings]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A winged, clawed body for the deep cold of Titan.

- name: Bruiser
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 30
  durability: 50
  wound_threshold: 10
  death_rating: 75
  pools: {vigor: 4, flex: 1}
  size: large
  movement: [Walker 4/12]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  traits:
  - {name: Exotic Morphology}
  summary: A giant of a body, with great strength and no frills.

- name: Cloud Skate
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 10
  local_availability: {value: 40, where: Uranus/Jupiter}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 2, vigor: 1}
  size: medium
  movement: [Walker 2/8, Winged 8/32]
  ware: [Asymmetric Sleep, Biomods, Cortical Stack, Cryogenic Protection, Direction Sense,
      Enhanced Vision, Hardened Skeleton, High-G Adaptation, Long-Term Life Support, Mesh Inserts,
      Pressure Adaptation, Radiation Sense, Swim Bladder, Wings]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Serenity}
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A winged body for the cold, heavy skies of the gas giants.

- name: Crasher
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 8
  availability: 30
  local_availability: {value: 50, where: gate habs}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {insight: 1, moxie: 1, vigor: 2, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Cold Tolerance, Cortical Stack, Dermal Armor (+4/+5),
      Direction Sense, Efficient Metabolism, Enhanced Respiration, Enhanced Vision, Grip Pads,
      Medichines, Mesh Inserts, Vacuum Sealing]
  summary: An explorer's body, fitted to survive whatever lies past a gate.

- name: Dvergr
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 5
  availability: 20
  local_availability: {value: 60, where: high-g exoplanets}
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {vigor: 3, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Hardened Skeleton, High-G Adaptation, Mesh Inserts,
      Muscle Augmentation]
  summary: A stocky, powerful body for high gravity.

- name: Faust
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 6
  availability: 5
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 3, moxie: 4, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Cortical Stack, Mesh Inserts, Mnemonics, Stress Control]
  summary: A scarce body with a brain of great will and insight.

- name: Freeman
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 1
  availability: 10
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Ghostrider Module, Memory Lock, Mesh Inserts, Monitor ALI,
      Optogenetics Module, Puppet Sock]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Obedience}
  - {name: Restricted Behavior, level: 2, detail: Non-Conformity}
  - {name: Timidity, level: 2}
  summary: A body built to keep its wearer watched and controlled.

- name: Garuda
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 30
  local_availability: {value: 50, where: Luna}
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 1, moxie: 1, vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/12, Winged 8/32]
  ware: [Biomods, Cortical Stack, Mesh Inserts, Prehensile Feet, Wings]
  traits:
  - {name: Exotic Morphology}
  summary: A human with wings and grasping feet.

- name: Glider
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 20
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/12, Glider 8/32]
  ware: [Biomods, Cortical Stack, Enhanced Respiration, Enhanced Vision, Gliding Membrane,
      Grip Pads, Mesh Inserts, Prehensile Feet]
  traits:
  - {name: Exotic Morphology}
  - {name: Limberness}
  summary: A light climber that sails between heights on flaps of skin.

- name: Venusian Glider
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 20
  local_availability: {value: 50, where: Venus}
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/12, Glider 8/32]
  ware: [Biomods, Cortical Stack, Enhanced Respiration, Enhanced Vision, Gliding Membrane,
      Mesh Inserts, Oxygen Reserve, Vacuum Sealing]
  traits:
  - {name: Exotic Morphology}
  - {name: Limberness}
  summary: A glider that is sealed and carries its own air, for the clouds of Venus.

- name: Grey
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 2
  availability: 20
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Clean Metabolism, Cortical Stack, Mesh Inserts, Mnemonics]
  traits:
  - {name: Exotic Morphology}
  - {name: Unattractiveness}
  summary: A clever, tidy body that needs little sleep.

- name: Hazer
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 40
  local_availability: {value: 80, where: Titan}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Mesh Inserts]
  summary: A sociable, cold-proof body for life on Titan.

- name: Hulder
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 10
  local_availability: {value: 30, where: Titan}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Bioweave, Cortical Stack, Cryogenic Protection, Direction Sense, Enhanced Hearing,
      Enhanced Vision, Long-Term Life Support, Mesh Inserts, Oxygen Reserve, Swim Bladder,
      T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A hardy body for living off the land in deep cold.

- name: Hyperbright
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 20
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 5, moxie: 1}
  size: medium
  movement: [Walker 4/12]
  ware: [Biomods, Circadian Regulation, Cortical Stack, Grip Pads, Mesh Inserts, Mnemonics,
      Prehensile Feet]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: A body that puts nearly all that it has into intellect.

- name: Imp
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 5
  availability: 40
  local_availability: {value: 80, where: scum swarms}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 2, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Circadian Regulation, Clean Metabolism, Cortical Stack,
      Drug Glands (Moderate Complexity drug), Enhanced Pheromones, Mesh Inserts, Scent Alteration]
  summary: A charmer's body, with its own pheromones and drugs.

- name: Nomad
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 20
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cold Tolerance, Cortical Stack, Direction Sense, Efficient Metabolism,
      Heat Tolerance, Mesh Inserts]
  summary: A body for deserts hot or cold, which seldom eats or drinks.

- name: Observer
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 40
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 2, moxie: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Enhanced Vision, Oracles, Mesh Inserts, Mnemonics]
  summary: An investigator's body, which misses very little.

- name: Ring Flyer
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 5
  availability: 20
  local_availability: {value: 40, where: Saturn}
  durability: 30
  wound_threshold: 6
  death_rating: 45
  pools: {insight: 1, flex: 2}
  size: medium
  movement: [Walker 4/12, Plasma Sail 8/40, Thrust Vector (Gas Jet) 4/12]
  ware: [Asymmetric Sleep, Biomods, Cortical Stack, Cryogenic Protection, Enhanced Vision,
      Gas-Jet System, Hibernation, Long-Term Life Support, Medichines, Mesh Inserts, Oxygen Reserve,
      Plasma Sail, Prehensile Feet, Radiation Tolerance, T-Ray Emitter, Vacuum Sealing]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Introversion}
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry}
  summary: A body that lives in open space, and moves by jets and a sail.

- name: Salamander
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 4
  availability: 10
  local_availability: {value: 50, where: Sol}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/12, Thrust Vector (Gas Jet) 4/12]
  ware: [Anti-Glare, Biomods, Chameleon Skin, Cortical Stack, Enhanced Vision, Gas-Jet System,
      Heat Tolerance, Medichines, Mesh Inserts, Oxygen Reserve, Prehensile Feet,
      Radiation Tolerance, Vacuum Sealing]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A body that bears fierce heat and glare, close to the sun.

- name: Selkie
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 3
  availability: 20
  local_availability: {value: 70, where: aquatic habs}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {vigor: 2, flex: 2}
  size: medium
  movement: [Swim 4/20, Walker 4/12]
  ware: [Biomods, Cortical Stack, Cryogenic Protection, Enhanced Respiration, Gills, Mesh Inserts,
      Pressure Adaptation, Sonar, Swim Bladder]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A swimmer for the crushing cold of deep alien seas.

- name: Surya
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 9
  availability: 5
  local_availability: {value: 30, where: Sol}
  durability: 60
  wound_threshold: 12
  death_rating: 90
  pools: {vigor: 1, flex: 3}
  size: very_large
  movement: [Magnetic Generator 8/40, Swim 8/40]
  ware: [Anti-Glare, Asymmetric Sleep, Biomods, Chameleon Skin, Cortical Stack, Enhanced Hearing,
      Enhanced Vision, Heat Tolerance, Laser Link (Medium), Long-Term Life Support,
      Magnetic Generator, Medichines, Mesh Inserts, Oxygen Reserve, Refractive Coating,
      Vacuum Sealing]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A whale-sized body that swims in the sun's corona.

- name: Nishakara
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 6
  availability: 5
  local_availability: {value: 20, where: Saturn}
  durability: 60
  wound_threshold: 12
  death_rating: 90
  pools: {vigor: 1, flex: 2}
  size: very_large
  movement: [Magnetic Generator 8/40, Swim 8/40]
  ware: [Biomods, Cortical Stack, Cryogenic Protection, Enhanced Vision, Long-Term Life Support,
      Magnetic Generator, Medichines, Mesh Inserts, Oxygen Reserve, Vacuum Sealing]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A huge, field-riding kin of the surya, for cold space.

- name: Theseus
  book: CO
  category: biomorph
  kind: bio
  cost_mp: 7
  availability: 20
  local_availability: {value: 40, where: gate habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, moxie: 3, vigor: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Emergency Farcaster, Medichines, Mesh Inserts, Nanophages,
      Oxygen Reserve, Stress Control, Toxin Filters, Vacuum Sealing]
  summary: A body that is hard to poison or to kill, and saves its ego if all else fails.

- name: Neo-Beluga
  book: CO
  category: uplift
  kind: bio
  cost_mp: 3
  availability: 10
  local_availability: {value: 30, where: aquatic habs}
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {insight: 1, moxie: 1, vigor: 1, flex: 1}
  size: large
  movement: [Swim 4/20]
  ware: [Asymmetric Sleep, Biomods, Cold Tolerance, Cortical Stack, Enhanced Hearing,
      Enhanced Respiration, Gills, Mesh Inserts, Sonar]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Lack of Manipulators}
  - {name: Lack of Smell}
  - {name: Non-Human Biochemistry}
  summary: An uplifted white whale, with gills and sonar.

- name: Neo-Dolphin
  book: CO
  category: uplift
  kind: bio
  cost_mp: 2
  availability: 10
  local_availability: {value: 50, where: aquatic habs}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: large
  movement: [Swim 8/40]
  ware: [Asymmetric Sleep, Biomods, Cold Tolerance, Cortical Stack, Enhanced Hearing,
      Enhanced Respiration, Gills, Mesh Inserts, Sonar]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Lack of Manipulators}
  - {name: Lack of Smell}
  - {name: Non-Human Biochemistry}
  summary: An uplifted dolphin, with gills and sonar.

- name: Neo-Orca
  book: CO
  category: uplift
  kind: bio
  cost_mp: 4
  availability: 10
  local_availability: {value: 30, where: aquatic habs}
  durability: 50
  wound_threshold: 10
  death_rating: 75
  pools: {insight: 1, vigor: 3, flex: 1}
  size: very_large
  movement: [Swim 8/40]
  ware: [Asymmetric Sleep, Biomods, Cold Tolerance, Cortical Stack, Enhanced Hearing,
      Enhanced Respiration, Gills, Mesh Inserts, Sonar]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Lack of Manipulators}
  - {name: Lack of Smell}
  - {name: Non-Human Biochemistry}
  natural_attacks: {Bite: 3d10+5}
  summary: An uplifted killer whale, huge and strong.

- name: Neo-Pig
  book: CO
  category: uplift
  kind: bio
  cost_mp: 1
  availability: 30
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Biomods, Cortical Stack, Mesh Inserts]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: An uplifted pig that walks on two legs.

- name: Neo-Porpoise
  book: CO
  category: uplift
  kind: bio
  cost_mp: 1
  availability: 10
  local_availability: {value: 50, where: aquatic habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 1}
  size: medium
  movement: [Swim 8/40]
  ware: [Asymmetric Sleep, Biomods, Cold Tolerance, Cortical Stack, Enhanced Hearing,
      Enhanced Respiration, Gills, Mesh Inserts, Sonar]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Lack of Manipulators}
  - {name: Lack of Smell}
  - {name: Non-Human Biochemistry}
  summary: An uplifted porpoise, the smallest of the sea-going uplifts.

- name: Neo-Whale
  book: CO
  category: uplift
  kind: bio
  cost_mp: 5
  availability: 5
  local_availability: {value: 10, where: aquatic habs}
  durability: 60
  wound_threshold: 12
  death_rating: 90
  pools: {insight: 1, moxie: 2, vigor: 2, flex: 2}
  size: very_large
  movement: [Swim 8/40]
  ware: [Asymmetric Sleep, Biomods, Cold Tolerance, Cortical Stack, Enhanced Hearing,
      Enhanced Respiration, Gills, Mesh Inserts, Sonar]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Lack of Manipulators}
  - {name: Lack of Smell}
  - {name: Non-Human Biochemistry}
  natural_attacks: {Bite: 4d10+5}
  summary: An uplifted great whale, vast and durable.

- name: Augur
  book: CO
  category: pod
  kind: bio
  cost_mp: 3
  availability: 60
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 3}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Puppet Sock]
  summary: A cheap pod for mental work.

- name: Ayah
  book: CO
  category: pod
  kind: bio
  cost_mp: 3
  availability: 70
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Clean Metabolism, Cold Tolerance, Cortical Stack, Cyberbrain,
      Enhanced Smell, Mesh Inserts, Mnemonics, Oxygen Reserve, Puppet Sock]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Attentive}
  - {name: Enhanced Behavior, level: 2, detail: Protective}
  summary: A gentle pod for nurses and carers.

- name: Defender
  book: CO
  category: pod
  kind: bio
  cost_mp: 6
  availability: 30
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {moxie: 2, vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Adrenal Surge, Biomods, Bioweave, Clean Metabolism, Cold Tolerance,
      Cortical Stack, Cyberbrain, Eelware, Enhanced Smell, Hardened Skeleton, Mesh Inserts,
      Mnemonics, Oxygen Reserve, Pain Regulator, Puppet Sock]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Attentive}
  - {name: Enhanced Behavior, level: 2, detail: Protective}
  summary: A carer's pod with a bodyguard's armor and weapons hidden in it.

- name: Chickcharnie
  book: CO
  category: pod
  kind: bio
  cost_mp: 2
  availability: 20
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, vigor: 2}
  size: medium
  movement: [Walker 4/12, Winged 8/32]
  ware: [Access Jacks, Biomods, Claws, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Vision,
      Mesh Inserts, Mnemonics, Polarization Vision, Prehensile Feet, Puppet Sock, Wings]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Beak/Claw: 2d6}
  summary: A winged, sharp-eyed pod, part human and part bird.

- name: Critter (Humanoid Mammalian Beast)
  book: CO
  category: pod
  kind: bio
  cost_mp: 3
  availability: 60
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Chameleon Skin, Claws, Cortical Stack, Cyberbrain, Enhanced Hearing,
      Enhanced Smell, Mesh Inserts, Mnemonics, Prehensile Tail, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  - {name: Non-Human Biochemistry}
  summary: A pod like an animal on two legs, with claws, a tail and keen senses.

- name: Critter (Quadruped Hybrid)
  book: CO
  category: pod
  kind: bio
  cost_mp: 2
  availability: 40
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {moxie: 1, vigor: 1}
  size: medium
  movement: [Walker 8/32]
  ware: [Access Jacks, Biomods, Chameleon Skin, Claws, Cortical Stack, Cyberbrain, Enhanced Hearing,
      Enhanced Smell, Mesh Inserts, Mnemonics, Prehensile Tail, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: An animal-shaped pod on four legs, with claws, a tail and keen senses.

- name: Critter (Small Mammal)
  book: CO
  category: pod
  kind: bio
  cost_mp: 2
  availability: 30
  durability: 25
  wound_threshold: 5
  death_rating: 38
  pools: {moxie: 1, vigor: 1}
  size: small
  movement: [Walker 4/12]
  ware: [Access Jacks, Biomods, Chameleon Skin, Claws, Cortical Stack, Cyberbrain, Enhanced Hearing,
      Enhanced Smell, Grip Pads, Mesh Inserts, Mnemonics, Prehensile Feet, Prehensile Tail,
      Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry}
  summary: A pod like a small climbing animal, with keen senses.

- name: Digger
  book: CO
  category: pod
  kind: bio
  cost_mp: 4
  availability: 20
  local_availability: {value: 40, where: gate habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Digging Claws, Mesh Inserts, Mnemonics,
      Muscle Augmentation, Puppet Sock, Utilimod]
  summary: A strong pod with claws for excavation.

- name: Flying Squid
  book: CO
  category: pod
  kind: bio
  cost_mp: 5
  availability: 30
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {insight: 1, vigor: 2}
  size: medium
  movement: [Swim 8/32, Thrust Vector (Gas Jet) 4/12]
  ware: [360° Vision, Access Jacks, Biomods, Chameleon Skin, Cortical Stack, Cryogenic Protection,
      Cyberbrain, Gills, Grip Pads, Mesh Inserts, Mnemonics, Polarization Vision,
      Pressure Adaptation, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Limberness, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A squid-shaped pod that jets through deep water or air.

- name: Hypergibbon
  book: CO
  category: pod
  kind: bio
  cost_mp: 2
  availability: 40
  durability: 25
  wound_threshold: 5
  death_rating: 38
  pools: {moxie: 1, vigor: 2}
  size: small
  movement: [Brachiate 8/32, Walker 4/12]
  ware: [Access Jacks, Biomods, Brachiating Adaptation, Cortical Stack, Cyberbrain, Grip Pads,
      Mesh Inserts, Mnemonics, Prehensile Feet, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Limberness, level: 2}
  - {name: Non-Human Biochemistry}
  summary: A small, long-armed pod that swings from hold to hold.

- name: Ripwing
  book: CO
  category: pod
  kind: bio
  cost_mp: 4
  availability: 20
  local_availability: {value: 30, where: gate habs}
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 2, vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/12, Winged 8/32]
  ware: [Access Jacks, Biomods, Claws, Chameleon Skin, Cortical Stack, Cyberbrain, Direction Sense,
      Enhanced Vision, Mesh Inserts, Mnemonics, Polarization Vision, Prehensile Feet, Puppet Sock,
      Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Beak/Claw: 2d6}
  summary: A bird-like pod with talons and camouflage, made for fighting.

- name: Samsa
  book: CO
  category: pod
  kind: bio
  cost_mp: 5
  availability: 20
  local_availability: {value: 30, where: outer rim}
  durability: 45
  wound_threshold: 9
  death_rating: 68
  pools: {vigor: 3, flex: 2}
  size: medium
  movement: [Walker 4/20]
  ware: [360° Vision, Access Jacks, Biomods, Scale/Carapace Armor, Claws, Chameleon Skin,
      Cortical Stack, Cyberbrain, Enhanced Hearing, Enhanced Vision, Grip Pads, Mesh Inserts,
      Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A fearsome insect-like pod, with a carapace and claws.

- name: Space Marine
  book: CO
  category: pod
  kind: bio
  cost_mp: 6
  availability: 50
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {insight: 1, vigor: 2, flex: 1}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Bioweave (+2/+3), Claws, Cold Tolerance, Cortical Stack, Cyberbrain,
      Eelware, Enhanced Hearing, Enhanced Vision, Mesh Inserts, Mnemonics, Oxygen Reserve,
      Prehensile Feet, Puppet Sock, Vacuum Sealing]
  summary: A soldier's pod for fighting on and between ships.

- name: Traceur
  book: CO
  category: pod
  kind: bio
  cost_mp: 3
  availability: 50
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 3}
  size: medium
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Puppet Sock]
  summary: A lean pod for running and leaping through a city.

- name: Vac Pod
  book: CO
  category: pod
  kind: bio
  cost_mp: 4
  availability: 50
  durability: 35
  wound_threshold: 7
  death_rating: 53
  pools: {vigor: 1, flex: 1}
  size: medium
  movement: [Walker 4/12]
  ware: [Access Jacks, Biomods, Cryogenic Protection, Cortical Stack, Cyberbrain, Mesh Inserts,
      Mnemonics, Oxygen Reserve, Prehensile Feet, Puppet Sock, Vacuum Sealing]
  traits:
  - {name: Limberness}
  summary: A pod for labor in vacuum.

- name: Scurrier
  book: CO
  category: exomorph
  kind: bio
  cost_mp: 2
  availability: 30
  local_availability: {value: 40, where: gate habs}
  durability: 25
  wound_threshold: 5
  death_rating: 38
  pools: {moxie: 2, vigor: 2}
  size: small
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Enhanced Hearing, Extra Limbs (1 pair),
      Gliding Membrane, Grip Pads, Mesh Inserts, Mnemonics, Prehensile Tail, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Limberness}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A small six-limbed alien, which climbs and glides.

- name: Quadruped Scurrier
  book: CO
  category: exomorph
  kind: bio
  cost_mp: 2
  availability: 30
  local_availability: {value: 40, where: gate habs}
  durability: 25
  wound_threshold: 5
  death_rating: 38
  pools: {moxie: 2, vigor: 2}
  size: small
  movement: [Walker 4/20]
  ware: [Access Jacks, Biomods, Cortical Stack, Cyberbrain, Enhanced Hearing, Gliding Membrane,
      Grip Pads, Mesh Inserts, Mnemonics, Prehensile Tail, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 2}
  - {name: Non-Human Biochemistry, level: 2}
  summary: A scurrier with four limbs in place of six.

- name: Whiplash
  book: CO
  category: exomorph
  kind: bio
  cost_mp: 2
  availability: 10
  local_availability: {value: 30, where: gate habs}
  durability: 40
  wound_threshold: 8
  death_rating: 60
  pools: {vigor: 1, flex: 2}
  size: medium
  movement: [Walker 4/12]
  ware: [Access Jacks, Biomods, Chameleon Skin, Cortical Stack, Cyberbrain, Grasping Tendril,
      Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Non-Human Biochemistry, level: 2}
  natural_attacks: {Beak/Claw: 2d6}
  summary: A plant-like alien that blends in, and strikes with a tendril.

- name: Arachnikoma
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 9
  availability: 30
  durability: 65
  wound_threshold: 13
  death_rating: 130
  pools: {insight: 1, vigor: 4}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Hopper 4/12, Thrust Vector (Gas Jet) 8/40, Walker 4/20, Wheeled 8/40]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Magnetic System, Mesh Inserts, Mnemonics,
      Pneumatics, Puppet Sock, Retracting Limbs]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A spider-legged tank that walks, rolls and leaps.

- name: Biocore
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 3
  availability: 30
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 1, flex: 2}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [Brain Box, Cortical Stack, Lidar, Mesh Inserts, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  summary: A humanoid shell around a living brain.

- name: Cetus
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 6
  availability: 20
  local_availability: {value: 70, where: aquatic habs}
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {vigor: 2, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Submarine 8/32, Walker 4/20]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cryogenic Protection, Cyberbrain,
      Direction Sense, Enhanced Hearing, Enhanced Vision, Extra Limbs (1 pair), Lidar, Mesh Inserts,
      Mnemonics, Puppet Sock, Pressure Adaptation, Sonar]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A shell for work in the deep sea.

- name: Cloud Skimmer
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 7
  availability: 20
  local_availability: {value: 40, where: outer system}
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 1, flex: 2}
  size: medium
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Microlight 8/32, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Cortical Stack, Cryogenic Protection, Cyberbrain, Direction Sense,
      Enhanced Vision, Extra Limbs (1 pair), Laser Link (Medium), Mesh Inserts, Mnemonics,
      Puppet Sock, Pressure Adaptation, Radar, Retracting Limbs, Thermogenic Protection]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A flying shell for the air of the gas giants.

- name: Courier
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 7
  availability: 30
  local_availability: {value: 60, where: outer system}
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 1, flex: 2}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Plasma Sail 8/40, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Cortical Stack, Cryogenic Protection, Cyberbrain, Direction Sense,
      Enhanced Vision, Extra Limbs (1 pair), Laser Link (Medium), Mesh Inserts, Mnemonics,
      Plasma Sail, Puppet Sock, Radar, Retracting Limbs]
  summary: A shell that crosses open space under its own power.

- name: Daitya
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 13
  availability: 30
  durability: 75
  wound_threshold: 15
  death_rating: 150
  pools: {vigor: 3, flex: 3}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Digging Claws, Disassembly Tools (mounted),
      Hardened Skeleton, Industrial Armor (+6/+4), Lidar, Mesh Inserts, Mnemonics,
      Muscle Augmentation, Pneumatics, Puppet Sock, Radar, Utilimod,
      'Weapon Mount (2 static, 2 articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A towering shell for building and demolition.

- name: Combat Mech
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 21
  availability: 5
  durability: 80
  wound_threshold: 16
  death_rating: 160
  pools: {vigor: 3, flex: 3}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Walker 4/20]
  ware: [Access Jacks, Anti-Glare, Cortical Stack, Cyberbrain, Freezer (mounted),
      Heavy Combat Armor (+16/+14), Lidar, Mesh Inserts, Mnemonics, Muscle Augmentation,
      Particle Beam Bolter, Puppet Sock, Radar, Radar Absorbent, Machine Gun Railgun (mounted),
      Structural Enhancement, Stunner (mounted), 'Weapon Mount (2 static, 2 articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A towering shell with heavy armor and mounted guns.

- name: Fenrir
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 20
  availability: 1
  local_availability: {value: 5, where: Callisto}
  durability: 100
  wound_threshold: 20
  death_rating: 200
  pools: {vigor: 4, flex: 2}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Thrust Vector (Gas Jet) 4/12, Walker 4/20]
  ware: [360° Vision, Access Jacks, Anti-Glare, Battle Laser (mounted), Cortical Stack, Cyberbrain,
      Enhanced Vision, Freezer (mounted), Ghostrider Module (5), Heavy Combat Armor (+16/+14),
      Mesh Inserts, Microwave Agonizer (mounted), Mnemonics, Multi-Ego Controls, Radar,
      Sniper Rifle Railgun (mounted), Seeker Rifle (mounted), Structural Enhancement,
      Torch (mounted), T-Ray Emitter, 'Weapon Mount (3 Articulated, 3 Internal Articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A walking tank, crewed by several egos at once.

- name: Apiary Module
  book: CO
  category: flexbot
  kind: synth
  cost_mp: 3
  availability: 50
  durability: 20
  wound_threshold: 4
  death_rating: 40
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Cleaner Swarm Hive, Fixer Swarm Hive, Guardian Swarm Hive,
      Engineer Swarm Hive, Nanoscopic Vision]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part that houses hives of nanoswarms.

- name: Aviary Module
  book: CO
  category: flexbot
  kind: synth
  cost_mp: 2
  availability: 50
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {flex: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Drone Rig, Fixer Swarm Hive]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part that runs and mends drones.

- name: Bard Module
  book: CO
  category: flexbot
  kind: synth
  cost_mp: 3
  availability: 50
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {moxie: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Laser Link (Small), Miniature Radio Farcaster, Radio Booster,
      QE Comm, Qubit Reservoir]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part for communications.

- name: Cleric Module
  book: CO
  category: flexbot
  kind: synth
  cost_mp: 2
  availability: 50
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {flex: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/12]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics, Modular Design,
      Puppet Sock, Shape Adjusting, Ego Bridge, Healing Spray Hive, Med Scanner]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: The flexbot part for medicine, with an ego bridge.

- name: Conjurer Module
  book: CO
  category: flexbot
  kind: synth
  cost_mp: 1
  availability: 50
  durability: 25
  death_rating: 40
  pools: {insight: 1}
  size: medium
  movement: [Hopper 4/12, Rotor 4/20, Walker 2/8]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics,
      Modular Design, Puppet Sock, Skinlink]
  traits:
  - {name: Exotic Morphology, level: 3}
  natural_attacks: {Swarm: 1d6}
  summary: A larger flexbot part, which hops or flies and links by touch.

- name: Golem
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 6
  availability: 40
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 1, moxie: 3, vigor: 1, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/20]
  ware: [Access Jacks, Chameleon Skin, Cortical Stack, Cyberbrain, Enhanced Hearing, Lidar,
      Mesh Inserts, Mnemonics, Puppet Sock, Synthetic Mask]
  traits:
  - {name: Exotic Morphology}
  summary: A socially gifted shell that passes for flesh.

- name: Gargoyle
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 60
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 2, flex: 1}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [360° Vision, Access Jacks, Anti-Glare, Chem Sniffer, Cortical Stack, Cyberbrain,
      Enhanced Hearing, Enhanced Smell, Enhanced Vision, Lidar, Mesh Inserts, Mnemonics, Oracles,
      Puppet Sock, Radar, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 2}
  summary: A shell crammed with sensors, for searching a scene.

- name: Griefer
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 0
  availability: 70
  durability: 20
  wound_threshold: 4
  death_rating: 40
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/12]
  ware: [Access Jacks, Auto-Erase, Cyberbrain, Holographic Projector, Lidar, Magnetic System,
      Mesh Inserts, Mnemonics, Puppet Sock]
  traits:
  - {name: Exotic Morphology}
  - {name: Inherent Flaws}
  summary: A flimsy throwaway shell, for making a nuisance of oneself.

- name: Guard
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 8
  availability: 50
  durability: 45
  wound_threshold: 9
  death_rating: 90
  pools: {insight: 1, vigor: 3, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/12]
  ware: [Access Jacks, Chem Sniffer, Claws, Cortical Stack, Cyberbrain, Enhanced Vision, Hand Laser,
      Lidar, Mesh Inserts, Mnemonics, Puppet Sock, Synthetic Mask, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology}
  summary: A bodyguard's shell, with its weapons hidden under false skin.

- name: Prime
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 10
  availability: 30
  durability: 45
  wound_threshold: 9
  death_rating: 90
  pools: {insight: 1, vigor: 3, flex: 1}
  size: medium
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Walker 4/12]
  ware: [Access Jacks, Chem Sniffer, Claws, Cortical Stack, Cyberbrain, Enhanced Vision,
      Guardian Nanoswarm Hive, Hand Laser, Lidar, Mesh Inserts, Microwave Agonizer (mounted),
      Mnemonics, Puppet Sock, Synthetic Mask, T-Ray Emitter, 'Weapon Mount (Internal, Static)']
  traits:
  - {name: Exotic Morphology}
  summary: The best of the guard shells, with more weapons and a defensive swarm.

- name: Kite
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 2
  availability: 40
  local_availability: {value: 70, where: gate habs}
  durability: 20
  wound_threshold: 4
  death_rating: 40
  pools: {insight: 1, flex: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/12, Ionic 8/40 (optional), Microlight 8/32 (optional),
      Thrust Vector (Turbofan) 8/40 (optional), Winged 8/32 (optional)]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Vision, Lidar,
      Mesh Inserts, Mnemonics, Puppet Sock, Radar, Shape Adjusting, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small shape-changing flier, for scouting.

- name: Fierce Kite
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 30
  local_availability: {value: 60, where: gate habs}
  durability: 25
  wound_threshold: 5
  death_rating: 50
  pools: {insight: 1, flex: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/12, Ionic 8/40 (optional), Microlight 8/32 (optional),
      Thrust Vector (Turbofan) 8/40 (optional), Winged 8/32 (optional)]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Hearing,
      Enhanced Vision, Lidar, Mesh Inserts, Mnemonics, Puppet Sock, Radar, Shape Adjusting,
      Stealth Coating, T-Ray Emitter, 'Weapon Mount (2, Internal and Articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A sturdier kite that can turn invisible.

- name: Ultra Kite
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 30
  local_availability: {value: 40, where: gate habs}
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 1, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/12, Ionic 8/40 (optional), Microlight 8/32 (optional),
      Thrust Vector (Turbofan) 8/40 (optional), Winged 8/32 (optional)]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Vision, Lidar,
      Mesh Inserts, Mnemonics, Puppet Sock, Radar, Shape Adjusting, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A kite built at human size.

- name: Mimic
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 30
  durability: 25
  wound_threshold: 5
  death_rating: 50
  pools: {moxie: 1, flex: 2}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20]
  ware: [Access Jacks, Chameleon Skin, Cortical Stack, Cyberbrain, Enhanced Vision, Grip Pads,
      Lidar, Mesh Inserts, Mnemonics, Puppet Sock, Shape Adjusting, Retracting Limbs, Skinflex,
      Telescoping Limb, T-Ray Emitter]
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Patience}
  - {name: Exotic Morphology, level: 3}
  summary: A small shell that disguises itself as an everyday object.

- name: Nautiloid
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 25
  availability: 20
  local_availability: {value: 40, where: Main Belt}
  durability: 200
  wound_threshold: 40
  death_rating: 400
  pools: {vigor: 3}
  size: very_large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Submarine 8/40, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Autocook, Cortical Stack, Cyberbrain, Cryogenic Protection,
      Disassembly Tools, Emergency Bubble, Extra Limbs (2 pairs), Industrial Armor (+6/+4),
      Large Fabber, Life Support, Mesh Inserts, Mnemonics, Pressure Adaptation, Puppet Sock, Radar,
      Radiation Tolerance, Sleds (2), Sonar, Retracting Limbs, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A submarine that is also a body, with room for passengers.

- name: Oobleck
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 1
  availability: 30
  durability: 25
  wound_threshold: 5
  death_rating: 50
  pools: {flex: 1}
  size: small
  frame_armor: {energy: 4, kinetic: 0}
  movement: [Ooze 2/8, Walker 4/12 (optional), Roller 8/40 (optional)]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cyberbrain, Mesh Inserts, Mnemonics, Lidar,
      Modular Design, Oozeware, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small blob of smart gel, which flows and takes simple shapes.

- name: Opteryx
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 30
  local_availability: {value: 50, where: gate habs/uplift habs}
  durability: 25
  wound_threshold: 5
  death_rating: 50
  pools: {vigor: 2, flex: 2}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 8/32, Winged 8/32]
  ware: [Access Jacks, Claws, Cortical Stack, Cyberbrain, Enhanced Vision, Grip Pads, Lidar,
      Mesh Inserts, Mnemonics, Pneumatics, Puppet Sock, Prehensile Tail, Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small, quick shell with wings, claws and a tail.

- name: Ornithope
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 40
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 2, moxie: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 2/8, Winged 8/32]
  ware: [Access Jacks, Claws, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Vision,
      Mesh Inserts, Mnemonics, Prehensile Feet, Puppet Sock, Radar, Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small shell in the shape of a bird.

- name: Blackbird
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 25
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 1, moxie: 1, vigor: 1}
  size: small
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 2/8, Winged 8/32]
  ware: [Access Jacks, Claws, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Hearing,
      Enhanced Vision, Mesh Inserts, Mnemonics, Prehensile Feet, Puppet Sock, Radar,
      Stealth Coating, Wings]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A bird-shaped shell that can turn invisible.

- name: Q-Morph
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 13
  availability: 10
  local_availability: {value: 40, where: Venus}
  durability: 100
  wound_threshold: 20
  death_rating: 200
  pools: {vigor: 2, flex: 1}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Walker 2/8]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Direction Sense,
      Disassembly Tools (on weapon mounts), Enhanced Hearing, Extra Limbs (1 pair),
      Hardened Skeleton, Industrial Armor (+6/+4), Mesh Inserts, Mnemonics, Muscle Augmentation,
      Pressure Adaptation, Puppet Sock, Radar, Sonar, Thermogenic Protection,
      'Weapon Mount (2, Static)']
  traits:
  - {name: Enhanced Behavior, level: 2, detail: Complacency}
  - {name: Exotic Morphology, level: 3}
  summary: A massive mining shell, for the heat and pressure of Venus.

- name: Raptor
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 8
  availability: 10
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {vigor: 3}
  size: large
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Roller 8/40, Thrust Vector (Rocket) 8/40]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cryogenic Protection, Cyberbrain,
      Direction Sense, Enhanced Vision, Light Combat Armor (+10/+8), Mesh Inserts, Mnemonics,
      Puppet Sock, Radar, Radar Absorbent, Machine Gun Railgun (mounted),
      'Seeker Missile Launchers (2, mounted)', 'Weapon Mount (2 Static, 1 Articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A large, armored shell that fights in space.

- name: Rover
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 60
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {vigor: 2}
  size: small
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Roller 8/40, Thrust Vector (Gas Jet) 8/40]
  ware: [360° Vision, Access Jacks, Chameleon Skin, Claws, Cortical Stack, Cyberbrain, Lidar,
      Medium Pistol (mounted), Mesh Inserts, Microwave Agonizer (mounted), Mnemonics, Puppet Sock,
      Radar Absorbent, Retracting Limbs, 'Weapon Mount (2, Internal, Articulated)']
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A small armed ball that rolls and flies.

- name: Smart Swarm
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 50
  durability: 50
  death_rating: 100
  pools: {insight: 2, vigor: 1, flex: 1}
  size: medium
  movement: [Hopper 4/12, Rotor 4/20, Walker 2/8]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts, Mnemonics,
      Puppet Sock, Swarm Shape, Utilimod]
  traits:
  - {name: Exotic Morphology, level: 3}
  natural_attacks: {Swarm: 1d6}
  summary: A swarm that can link up into limbs and tools.

- name: Sphere
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 60
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {moxie: 2, flex: 2}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Roller 8/40, Thrust Vector (Gas Jet) 8/40]
  ware: [360° Vision, Access Jacks, Chameleon Skin, Cortical Stack, Cyberbrain,
      Extra Limbs (1 pair), Lidar, Magnetic System, Mesh Inserts, Mnemonics, Puppet Sock,
      Retracting Limbs]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A floating ball with arms that fold away.

- name: Liquid Silver
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 7
  availability: 25
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {moxie: 2, vigor: 3, flex: 1}
  size: medium
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/20]
  ware: [Access Jacks, Cortical Stack, Cyberbrain, Hidden Compartment, Lidar, Mesh Inserts,
      Mnemonics, Puppet Sock, Shape Adjusting, Skinflex]
  traits:
  - {name: Exotic Morphology}
  summary: A sleek shell that remolds its face and its shape.

- name: Sundiver
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 10
  availability: 10
  local_availability: {value: 40, where: Sol}
  durability: 60
  wound_threshold: 12
  death_rating: 120
  pools: {flex: 3}
  size: large
  frame: heavy
  frame_armor: {energy: 12, kinetic: 10}
  movement: [Magnetic Generator 8/40, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Anti-Glare, Cortical Stack, Cyberbrain, Enhanced Vision, Laser Link (Medium),
      Magnetic Generator, Medichines, Mesh Inserts, Mnemonics, Puppet Sock, Radar,
      Refractive Coating, Retracting Limbs, Thermogenic Protection]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: A mirrored shell that flies in the sun's corona.

- name: Skulker
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 4
  availability: 30
  durability: 50
  death_rating: 100
  pools: {insight: 2}
  size: medium
  movement: [Hopper 4/12, Rotor 4/20, Walker 2/8]
  ware: [360° Vision, Access Jacks, Chameleon Skin, Cortical Stack, Cyberbrain, Lidar, Mesh Inserts,
      Mnemonics, Puppet Sock, Radar Absorbent]
  traits:
  - {name: Exotic Morphology, level: 3}
  natural_attacks: {Swarm: 1d6}
  summary: A swarm that hides from eyes and radar.

- name: Synthtaur
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 6
  availability: 40
  local_availability: {value: 60, where: gate habs}
  durability: 50
  wound_threshold: 10
  death_rating: 100
  pools: {moxie: 1, vigor: 1, flex: 1}
  size: large
  frame: medium
  frame_armor: {energy: 8, kinetic: 6}
  movement: [Walker 4/20, Walker 8/32]
  ware: [Access Jacks, Convertible Form, Cortical Stack, Cyberbrain, Extra Limbs (1 pair), Lidar,
      Mesh Inserts, Mnemonics, Pneumatics, Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 2}
  summary: A large shell that switches between two legs and four.

- name: Takko
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 6
  availability: 25
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 1, moxie: 1, vigor: 1, flex: 2}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Thrust Vector (Gas Jet) 8/40, Walker 4/20]
  ware: [360° Vision, Access Jacks, Chameleon Skin, Cortical Stack, Cyberbrain,
      Extra Limbs (3 pair), Grip Pads, Lidar, Mesh Inserts, Mnemonics, Polarization Vision,
      Puppet Sock]
  traits:
  - {name: Exotic Morphology, level: 3}
  - {name: Limberness, level: 2}
  summary: A shell in the shape of an octopus, with eight arms.

- name: Xu Fu
  book: CO
  category: synthmorph
  kind: synth
  cost_mp: 5
  availability: 50
  local_availability: {value: 80, where: gate habs}
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 1, flex: 2}
  size: medium
  frame: light
  frame_armor: {energy: 6, kinetic: 4}
  movement: [Walker 4/20, Wheeled 8/40]
  ware: [360° Vision, Access Jacks, Cortical Stack, Cyberbrain, Direction Sense, Enhanced Vision,
      Extra Limbs (1 pair), Lidar, Mesh Inserts, Mnemonics, Puppet Sock, Radar, Retracting Limbs,
      Telescoping Limb, T-Ray Emitter]
  traits:
  - {name: Exotic Morphology, level: 3}
  summary: An explorer's shell on legs and wheels, rich in sensors.

- name: Djinn
  book: CO
  category: infomorph
  kind: info
  cost_mp: 5
  availability: 70
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 4, moxie: 2}
  ware: [Auto Backup, Defrag, Mnemonics, Oracles, Stress Control, Stabilizer]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: A high-end infomorph that keeps its ego calm, rested and backed up.

- name: Echo
  book: CO
  category: infomorph
  kind: info
  cost_mp: 5
  availability: 30
  durability: 35
  wound_threshold: 7
  death_rating: 70
  pools: {insight: 3, moxie: 3}
  ware: [Circadian Regulation, Copylock, E-Veil, Fake Brainprint, Mimicry Module, Mnemonics,
      Skillware]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: An infomorph for impersonating someone else.

- name: Neo
  book: CO
  category: infomorph
  kind: info
  cost_mp: 2
  availability: 100
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 1, moxie: 1, flex: 1}
  ware: [Copylock, Memory Lock, Mnemonics, 'Skillsoft (2, any)', Skillware]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: A locked-down infomorph that runs on skillsofts.

- name: Sage
  book: CO
  category: infomorph
  kind: info
  cost_mp: 1
  availability: 100
  durability: 30
  wound_threshold: 6
  death_rating: 60
  pools: {insight: 2, flex: 2}
  ware: [Mnemonics, Oracles]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: An observant infomorph for research.

- name: Spectre
  book: CO
  category: infomorph
  kind: info
  cost_mp: 6
  availability: 60
  durability: 40
  wound_threshold: 8
  death_rating: 80
  pools: {insight: 6, moxie: 2}
  ware: [Copylock, Defrag, Drone Rig, E-Veil, Enhanced Security, Fault Tolerance, Mnemonics]
  traits:
  - {name: Digital Speed}
  - {name: Exotic Morphology, level: 3}
  summary: A hardened infomorph for war on the mesh.

- name: Overmind
  book: CO
  category: core
  kind: info
  cost_mp: 20
  rare: true
  durability: 80
  wound_threshold: 16
  death_rating: 160
  pools: {insight: 8, moxie: 2, flex: 4}
  ware: [Access Jacks, App-Lock, Asymmetric Sleep, Auto Backup, Circadian Regulation, Copylock,
      Core System, Cortical Stack, Drone Rig, Energy Efficiency, Enhanced Security, Fault Tolerance,
      Ghostrider Module (5+), Mesh Inserts, Mnemonics, Multi-Ego Controls, Multi-Focus (7),
      Multi-Tasking, Oracles, Puppet Sock, Skillware, Stress Control]
  traits:
  - {name: Digital Speed}
  - {name: Enhanced Behavior, level: 2, detail: Helpful}
  - {name: Enhanced Behavior, level: 2, detail: Protective}
  - {name: Exotic Morphology, level: 3}
  summary: The greatest of the cores, able to run a large habitat.

- name: Sexton
  book: CO
  category: core
  kind: info
  cost_mp: 15
  rare: true
  durability: 70
  wound_threshold: 14
  death_rating: 140
  pools: {insight: 6, moxie: 2, flex: 2}
  ware: [Access Jacks, App-Lock, Asymmetric Sleep, Auto Backup, Circadian Regulation, Copylock,
      Core System, Cortical Stack, Drone Rig, Enhanced Security, Ghostrider Module (5+),
      Mesh Inserts, Mnemonics, Multi-Ego Controls, Multi-Focus (4), Multi-Tasking, Oracles,
      Puppet Sock, Skillware, Stress Control]
  traits:
  - {name: Digital Speed}
  - {name: Enhanced Behavior, level: 2, detail: Helpful}
  - {name: Enhanced Behavior, level: 2, detail: Protective}
  - {name: Exotic Morphology, level: 3}
  summary: A middling core, for running a station or a ship.

- name: Warden
  book: CO
  category: core
  kind: info
  cost_mp: 7
  rare: true
  durability: 60
  wound_threshold: 12
  death_rating: 120
  pools: {insight: 5, flex: 1}
  ware: [Access Jacks, Asymmetric Sleep, Auto Backup, Circadian Regulation, Copylock, Core System,
      Cortical Stack, Mesh Inserts, Mnemonics, Multi-Focus (2), Multi-Tasking, Puppet Sock]
  traits:
  - {name: Digital Speed}
  - {name: Enhanced Behavior, level: 2, detail: Helpful}
  - {name: Exotic Morphology, level: 3}
  summary: The simplest core, for running a small station or craft.
