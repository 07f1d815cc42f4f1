# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Guardian Angel
  book: EP2
  summary: A hovering bodyguard.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 16, kinetic: 12}
  wound_threshold: 5
  durability: 25
  death_rating: 50
  pools: {vigor: 1, flex: 1}
  movement: [Rotor 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chameleon Skin, Eelware,
    Enhanced Hearing, Enhanced Smell, Enhanced Vision, Light Combat Armor, Radar, Smart Actuators,
    T-Ray Emitter, Weapon Mount (Articulated)]

- name: Parisphere
  book: EP2
  summary: An uncrewed space fighter.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Robotics}
  kind: synth
  size: large
  armor: {energy: 28, kinetic: 24}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 3}
  movement: [Thrust Vector (Rocket) 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Enhanced Vision, Heavy
      Combat Armor, Radar Absorbent, Structural Enhancement, 'Weapon Mount (2 Static, 2 Articulated/Concealed)']

- name: Sentry
  aliases: [Sentry Bot]
  book: EP2
  summary: An armed and armored guard on treads.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  armor: {energy: 18, kinetic: 14}
  wound_threshold: 15
  durability: 75
  death_rating: 150
  pools: {vigor: 2, flex: 1}
  movement: [Tracked 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Anti-Glare, Eelware,
    Enhanced Hearing, Enhanced Vision, Light Combat Armor, Smart Actuators, T-Ray Emitter,
    Weapon Mount (2 Articulated/Concealed)]

- name: Shield Drone
  book: EP2
  summary: Rolling cover, worth +6/+12 armor.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 6, kinetic: 12}
  wound_threshold: 5
  durability: 25
  death_rating: 50
  movement: [Tracked 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock]
  rules:
  - Whoever shelters behind it has +6/+12 armor.

- name: Explorenaut
  book: EP2
  summary: A small rover full of sensors, which takes samples.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 7
  durability: 35
  death_rating: 70
  pools: {vigor: 1, flex: 1}
  movement: [Tracked 4/12, Thrust Vector (Gas Jet) 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chem Sniffer, Electrical
      Sense, Enhanced Hearing, Enhanced Vision, Pocket Lab, Radar, Specimen Container, Sonar,
    T-Ray Emitter, Utilimod]

- name: Squishbot
  book: EP2
  summary: A soft scout that squeezes through gaps.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 2
  durability: 10
  death_rating: 20
  movement: [Walker 4/12, Roller 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Retracting Limbs, Shape
      Adjusting]

- name: Docbot
  book: EP2
  summary: A surgeon, pharmacy and stretcher on wheels.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 8
  durability: 40
  death_rating: 80
  pools: {vigor: 1}
  movement: [Thrust Vector (Gas Jet)/Wheeled 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Enhanced Smell, Fractal
      Digits, Guardian Hive, Medium Fabber, Nanoscopic Vision, Specimen Container, 'Tool Kit
      (Medicine: Biotech or Paramedic)']

- name: Retriever
  book: EP2
  summary: Finds one casualty and flies them out.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: large
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 12
  durability: 60
  death_rating: 120
  pools: {vigor: 1, flex: 1}
  movement: [Wheeled 8/40, Rotor 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Diamond Axe, Disassembly
      Tools, Enhanced Smell, Enhanced Hearing, Enhanced Vision, Healing Spray (2), Repair
      Spray (2), 'Tool Kit (Medicine: Paramedic)', 'Weapon Mount (Articulated/Concealed, Sprayer
      with NotWater)']

- name: Creepy
  aliases: [Creepy Bot]
  book: EP2
  summary: A pet that runs errands.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 3
  durability: 15
  death_rating: 30
  movement: [Hopper/Walker 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chameleon Skin, Grip
      Pads]
  rules:
  - Some are very small.

- name: Manipulator
  book: EP2
  summary: A spare arm that you wear, or send off alone.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 3
  durability: 15
  death_rating: 30
  pools: {vigor: 1}
  movement: [Walker 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Grip Pads, Magnetic
      System, Telescoping Limb, Utilimod]

- name: Servitor
  aliases: [Servitor Bot]
  book: EP2
  summary: The household help.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  movement: [Walker 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock]

- name: Spider Hand
  book: EP2
  summary: A hand that walks.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 2
  durability: 10
  death_rating: 20
  movement: [Walker 4/12]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Claws, Grip Pads, Magnetic
      System]

- name: Aerostat
  book: EP2
  summary: A balloon that watches from high up for a long time.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  size: large
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 4
  durability: 20
  death_rating: 40
  movement: [Microlight 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chem Sniffer, Enhanced
      Vision, Laser Link, Radar, T-Ray Emitter]

- name: Gnat
  aliases: [Gnat Bot]
  book: EP2
  summary: A small flying camera.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 4
  durability: 20
  death_rating: 40
  pools: {flex: 1}
  movement: [Rotor 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chameleon Skin, Enhanced
      Hearing, Enhanced Vision, Radar]

- name: Saucer
  book: EP2
  summary: A silent flying scout that you launch with a throw.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  size: small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 5
  durability: 25
  death_rating: 50
  movement: [Ionic 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chameleon Skin, Enhanced
      Hearing, Enhanced Vision, Radar]

- name: Speck
  book: EP2
  summary: A spy the size of a fly, noticed at −30.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  size: very small
  armor: {energy: 2, kinetic: 2}
  wound_threshold: 1
  durability: 5
  death_rating: 10
  movement: [Hopper 4/12, Winged 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Enhanced Hearing, Enhanced
      Vision, Grip Pads, Synthetic Mask]
  rules:
  - Noticing it is at −30.

- name: Zephyr
  book: EP2
  summary: A stealthy plane for scouting or striking far off.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Robotics}
  kind: synth
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  pools: {flex: 1}
  movement: [Winged 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Chameleon Skin, Enhanced
      Vision, Laser Link, Radar, Radar Absorbent, T-Ray Emitter, Weapon Mount (2 Static)]

- name: Automech
  book: EP2
  summary: A mechanic for one kind of machine.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  pools: {vigor: 1}
  movement: [Thrust Vector (Gas Jet)/Wheeled 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Electrical Sense, Magnetic
      System, Radiation Sense, Retracting Limbs, Tool Kit, Utilimod]

- name: Barracuda
  book: EP2
  summary: An underwater mechanic and scout.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Nautical, Hardware: Robotics}
  kind: synth
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  pools: {vigor: 1}
  movement: [Submarine 8/32]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Cryogenic Protection,
    Enhanced Hearing, Pressure Adaptation, Retracting Limbs, Sonar, Utilimod]

- name: Dwarf
  aliases: [Dwarf Bot]
  book: EP2
  summary: A big walker that digs and builds.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  size: large
  armor: {energy: 18, kinetic: 14}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 3}
  movement: [Walker 4/20]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Disassembly Tools, Electrical
      Sense, Industrial Armor, Radar, Sonar, Tool Kit]

- name: Robomule
  book: EP2
  summary: Carries the heavy gear, on six legs.
  category: bot
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Robotics}
  kind: synth
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 8
  durability: 40
  death_rating: 80
  pools: {flex: 1}
  movement: [Walker 4/20, Thrust Vector (Gas Jet) 8/40]
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Autocook]

- name: Lockbot
  book: EP2
  summary: A lock that is a robot, and fights back.
  category: bot
  mind: Bot/Vehicle ALI
  kind: synth
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  pools: {flex: 1}
  ware: [360° Vision, Access Jacks, Lidar, Mesh Inserts, Puppet Sock, Eelware, Fixer Hive,
    Fractal Digits, Guardian Hive, Telescoping Limb, Weapon Mount (2 Articulated/Concealed)]
