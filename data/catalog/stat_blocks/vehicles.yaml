# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Flying Car
  book: EP2
  summary: Takes four by road or by air, in low gravity.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Aerospace}
  kind: synth
  size: large
  passengers: '4'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 2, flex: 1}
  movement: [Thrust Vector (Rocket)/Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Microlight
  book: EP2
  summary: A wing and a propeller for one.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Aerospace}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  movement: [Microlight 8/32]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Portable Plane
  book: EP2
  summary: A two-seater that unfolds from a pack in 10 minutes.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Aerospace}
  kind: synth
  size: large
  passengers: '2'
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 10
  durability: 50
  death_rating: 100
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Small Jet
  book: EP2
  summary: Flies six between cities.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: '6'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 40
  durability: 200
  death_rating: 400
  pools: {vigor: 2}
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Emergency Distress Beacon]

- name: Utility Helicopter
  book: EP2
  summary: Lifts eight, or cargo.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: '8'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 2, flex: 1}
  movement: [Rotor 8/32]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Atlas Loader
  book: EP2
  summary: A three-meter frame for heavy lifting.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: very large
  passengers: '1'
  armor: {energy: 10, kinetic: 12}
  wound_threshold: 20
  durability: 100
  death_rating: 200
  pools: {vigor: 2}
  movement: [Walker 4/20]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]
  effects: {melee_damage_d10: 2}

- name: Exowalker
  book: EP2
  summary: A light frame for strength and speed.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  passengers: '1'
  armor: {energy: 0, kinetic: 2}
  wound_threshold: 4
  durability: 20
  death_rating: 40
  pools: {vigor: 1}
  movement: [Walker 8/32]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]
  effects: {melee_damage_d6: 1}

- name: Transporter
  book: EP2
  summary: A worn frame that flies on two fans.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Air, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 0, kinetic: 4}
  wound_threshold: 10
  durability: 50
  death_rating: 100
  movement: [Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Trike
  book: EP2
  summary: A worn frame on three wheels.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 0, kinetic: 4}
  wound_threshold: 10
  durability: 50
  death_rating: 100
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Buggy
  book: EP2
  summary: Takes four off the road.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '4'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 2, flex: 1}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Cargo Hauler
  book: EP2
  summary: A truck for long, empty routes.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: very large
  passengers: '3'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 50
  durability: 250
  death_rating: 500
  pools: {vigor: 2}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Cycle
  book: EP2
  summary: A motorbike.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  passengers: '1'
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 10
  durability: 50
  death_rating: 100
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Ground Car
  book: EP2
  summary: Takes four by road.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '4'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 30
  durability: 150
  death_rating: 300
  pools: {vigor: 2, flex: 1}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Microcar
  book: EP2
  summary: A pod for one, on two wheels.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 8, kinetic: 6}
  wound_threshold: 12
  durability: 60
  death_rating: 120
  pools: {flex: 1}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Rover
  book: EP2
  summary: A home for six on eight wheels, with an airlock.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: very large
  passengers: '6'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 50
  durability: 250
  death_rating: 500
  pools: {vigor: 2, flex: 2}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Large Fabber, Pocket Lab]

- name: Battlesuit
  book: EP2
  summary: Military power armor.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 25, kinetic: 25}
  wound_threshold: 20
  durability: 100
  death_rating: 200
  pools: {vigor: 2}
  movement: [Walker 8/32, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Breather, Fixer Hive, Life
      Support (1 week), Pressure Adaptation, Radio Booster, Specs, Utilimod, 'Weapon Mount
      (2 Articulated/Concealed, 2 Static/Concealed)']
  effects: {melee_damage_d10: 1}

- name: Envirosuit
  book: EP2
  summary: A hardsuit for crushing depths and killing heat.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  passengers: '1'
  armor: {energy: 25, kinetic: 16}
  wound_threshold: 16
  durability: 80
  death_rating: 160
  movement: [Walker 4/20, Submarine 8/32]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Breather, Cryogenic Protection,
    Emergency Distress Beacon, Life Support (1 week), Pressure Adaptation, Radio Booster, Specs, Thermogenic
      Protection, Utilimod]
  effects: {melee_damage_d6: 1}

- name: High-Dive Suit
  book: EP2
  summary: A hardsuit for falling from orbit.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  passengers: '1'
  armor: {energy: 25, kinetic: 8}
  wound_threshold: 12
  durability: 60
  death_rating: 120
  movement: [Walker 4/20, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Life Support (1 week), Radar Absorbent,
    Radio Booster, Specs, Thermogenic Protection]
  effects: {melee_damage_d6: 1}

- name: Standard Hardsuit
  book: EP2
  summary: A powered spacesuit with thrusters.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '1'
  armor: {energy: 20, kinetic: 18}
  wound_threshold: 12
  durability: 60
  death_rating: 120
  pools: {vigor: 1}
  movement: [Walker 4/20, Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Breather, Emergency Distress Beacon,
    Fixer Hive, Life Support (1 week), Pressure Adaptation, Radio Booster, Utilimod]
  effects: {melee_damage_d10: 1}

- name: GEV
  aliases: [General Exploration Vehicle]
  book: EP2
  summary: Takes six gatecrashers on wheels, on legs, under water or through vacuum.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: very large
  passengers: '6'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 50
  durability: 250
  death_rating: 500
  pools: {vigor: 2, flex: 2}
  movement: [Submarine 8/32, Thrust Vector (Rocket) 8/40, Walker 4/20, Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Chem Sniffer, Enhanced
      Hearing, Enhanced Vision, Large Fabber, Life Support (1 month), Healing Vat, Pressure
      Adaptation, Portable Sensor (Telescope)]

- name: Rocket Buggy
  book: EP2
  summary: Takes four across a moon, or up to its orbit.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Ground, Hardware: Groundcraft}
  kind: synth
  size: large
  passengers: '4'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 20
  durability: 100
  death_rating: 200
  pools: {vigor: 2, flex: 1}
  movement: [Wheeled 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Mini-Sub
  book: EP2
  summary: Takes four under the sea.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Nautical, Hardware: Nautical}
  kind: synth
  size: very large
  passengers: '4'
  armor: {energy: 12, kinetic: 10}
  wound_threshold: 50
  durability: 250
  death_rating: 500
  pools: {vigor: 1}
  movement: [Submarine 8/32]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar, Autocook, Breather, Cryogenic Protection,
    Pressure Adaptation, Sonar]

- name: Rocket Pack
  book: EP2
  summary: A rocket for your back. A biomorph needs heatproof clothes.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: small
  passengers: '1'
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  movement: [Thrust Vector (Rocket) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Sled
  book: EP2
  summary: Tows two and their gear through microgravity or water.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: small
  passengers: '2'
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 8
  durability: 40
  death_rating: 80
  movement: [Thrust Vector (Gas Jet) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Thruster Pack
  book: EP2
  summary: Gas jets for getting about in microgravity.
  category: vehicle
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: small
  passengers: '1'
  armor: {energy: 6, kinetic: 4}
  wound_threshold: 6
  durability: 30
  death_rating: 60
  movement: [Thrust Vector (Gas Jet) 8/40]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Bulk Carrier
  book: EP2
  summary: A spine hung with freight.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 5+
  armor: {energy: 40, kinetic: 30}
  wound_threshold: 150
  durability: 750
  death_rating: 1500
  movement: [Fusion]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Corvette
  book: EP2
  summary: A small, fast warship.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 20–30
  armor: {energy: 50, kinetic: 40}
  wound_threshold: 150
  durability: 750
  death_rating: 1500
  movement: [Fusion/Anti-matter]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Courier
  book: EP2
  summary: Crosses the system in days or weeks, on antimatter.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: '13'
  armor: {energy: 30, kinetic: 20}
  wound_threshold: 100
  durability: 500
  death_rating: 1000
  movement: [Anti-matter]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Destroyer
  book: EP2
  summary: A great warship that carries 20 fighters.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: '90'
  armor: {energy: 50, kinetic: 40}
  wound_threshold: 400
  durability: 2000
  death_rating: 4000
  movement: [Fusion/Anti-matter]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Fighter
  book: EP2
  summary: A short-range gunship, mostly flown by software.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 0/1
  armor: {energy: 30, kinetic: 20}
  wound_threshold: 50
  durability: 250
  death_rating: 500
  pools: {vigor: 3, flex: 2}
  movement: [Fusion]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Scum Barge
  book: EP2
  summary: A wandering town of thousands.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 5k–25k
  armor: {energy: 40, kinetic: 30}
  wound_threshold: 300
  durability: 1500
  death_rating: 3000
  movement: [Plasma/Fusion]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Shuttle (Large)
  book: EP2
  summary: Ferries up to 300 between ground, orbit and nearby habitats.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 20–300
  armor: {energy: 20, kinetic: 15}
  wound_threshold: 80
  durability: 400
  death_rating: 800
  movement: [Metallic-Hydrogen]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Shuttle (Small)
  aliases: [Shuttle]
  book: EP2
  summary: Ferries up to 20 between ground, orbit and nearby habitats.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 5–20
  armor: {energy: 20, kinetic: 15}
  wound_threshold: 80
  durability: 400
  death_rating: 800
  movement: [Metallic-Hydrogen]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]

- name: Transport
  book: EP2
  summary: A liner for passengers and freight.
  category: spacecraft
  mind: Bot/Vehicle ALI
  fields: {Pilot: Space, Hardware: Aerospace}
  kind: synth
  size: very large
  passengers: 100+
  armor: {energy: 40, kinetic: 30}
  wound_threshold: 150
  durability: 750
  death_rating: 1500
  movement: [Fusion]
  ware: [Access Jacks, Mesh Inserts, Puppet Sock, Radar]
