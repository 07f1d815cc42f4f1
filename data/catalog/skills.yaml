# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Athletics
  book: EP2
  aptitude: som
  types: [active, physical]
  specializations: [Acrobatics, Fly, Climb, Jump, Parkour, Run, Swim, Throw]

- name: Deceive
  aliases: [Deception]
  book: EP2
  aptitude: sav
  types: [active, social]
  specializations: [Act, Bluff, Con, Fast Talk, Impersonate]

- name: Exotic Skill
  aliases: [Exotic]
  book: EP2
  aptitude: ref
  types: [active, field]
  fields: {Animal Handling: sav, Bow: ref, Disguise: int, Escape Artist: ref, Plasma Cutter: ref,
      Sleight of Hand: ref, Throwing Knives: ref, Whips: ref}

- name: Fray
  book: EP2
  aptitude: ref
  multiplier: 2
  types: [active, combat]
  specializations: [Full Defense, Guns, Melee]

- name: Free Fall
  book: EP2
  aptitude: som
  types: [active, physical]
  specializations: [Jump, Parachute, Pull, Vacsuits]

- name: Guns
  book: EP2
  aptitude: ref
  types: [active, combat]
  specializations: [Beam Weapons, Firearms, Plasma Weapons, Railguns, Seekers, Spray Weapons]

- name: Hardware
  book: EP2
  aptitude: cog
  types: [active, field, technical]
  fields: {Aerospace: cog, Armorer: cog, Demolitions: cog, Electronics: cog, Groundcraft: cog,
      Industrial: cog, Nautical: cog, Robotics: cog}

- name: Infiltrate
  aliases: [Infiltration]
  book: EP2
  aptitude: ref
  types: [active, physical]
  specializations: [Blend In, Hide, Shadow, Sneak]

- name: Infosec
  book: EP2
  aptitude: cog
  types: [active, technical]
  specializations: [Brainhack, Brute-Force Hack, Decrypt, Probe, Security, Sniff, Spoof, Subvert,
      VR Hack]

- name: Interface
  book: EP2
  aptitude: cog
  types: [active, technical]
  specializations: [Forge, Jam, Scan, Sensors, Weapon Systems]

- name: Kinesics
  book: EP2
  aptitude: sav
  types: [active, social]
  specializations: [Detect Deception, Emote, Judge Intent]

- name: Know
  aliases: [Knowledge]
  book: EP2
  aptitude: cog
  types: [field, know]
  fields: {Archeology: cog, Astrobiology: cog, Astronomy: cog, Astrophysics: cog,
      Astrosociology: cog, Biology: cog, Botany: cog, Chemistry: cog, Computer Science: cog,
      Cryptography: cog, Economics: cog, Engineering: cog, Genetics: cog, Geology: cog,
      History: cog, Law: cog, Linguistics: cog, Mathematics: cog, Memetics: cog,
      Nanotechnology: cog, Physics: cog, Political Science: cog, Psychology: cog, Sociology: cog,
      Xeno-archeology: cog, Xenolinguistics: cog, Zoology: cog, Architecture: int, AR Design: int,
      Criticism: int, Dance: int, Drama: int, Drawing: int, Music: int, Painting: int,
      Performance: int, Sculpture: int, Singing: int, Speech: int, VR Design: int, Writing: int,
      Celebrities: cog, Conspiracies: cog, Factors: cog, Exhumans: cog, Exoplanet Colonies: cog,
      Gambling: cog, Hypercorp Politics: cog, Lunar Habitats: cog, Martian Beers: cog, Morphs: cog,
      Reclaimer Blogs: cog, Scum Drug Dealers: cog, Spaceship Models: cog, Strategy Games: cog,
      TITAN Tech: cog, Transhuman Factions: cog, Triad Economics: cog, Underground XP: cog,
      VR Games: cog, Accounting: cog, Administration: cog, Asteroid Mining: cog, Body Bank Ops: cog,
      Bodyguarding: cog, Cool Hunting: cog, Con Artistry: cog, Data Processing: cog,
      Ego Hunting: cog, Emergency Services: cog, Entertainment: cog, Fencing: cog,
      Field Science: cog, First-Contact Ops: cog, Flight Crew Ops: cog, Freelancing: cog,
      Gas Mining: cog, Gatecrashing: cog, Habitat Ops: cog, Instruction: cog, Investigation: cog,
      Journalism: cog, Lab Ops: cog, Medical Services: cog, Military Ops: cog, Morph Design: cog,
      Nanofacturing: cog, Network Engineering: cog, Police Ops: cog, Racketeering: cog,
      Scavenging: cog, Security Ops: cog, Service Work: cog, Smuggling: cog,
      Social Engineering: cog, Social Services: cog, Spycraft: cog, Surveying: cog,
      System Administration: cog, Terraforming: cog}

- name: Medicine
  book: EP2
  aptitude: cog
  types: [active, field, technical]
  fields: {Biotech: cog, Forensics: cog, Paramedic: cog, Pharmacology: cog, Psychosurgery: cog,
      Veterinary: cog}

- name: Melee
  book: EP2
  aptitude: som
  types: [active, combat]
  specializations: [Blades, Clubs, Disarm, Grapple, Implants, Unarmed]

- name: Perceive
  aliases: [Perception]
  book: EP2
  aptitude: int
  multiplier: 2
  types: [active, mental]
  specializations: [Hear, Investigate, Scrounge, See, Smell]

- name: Persuade
  aliases: [Persuasion]
  book: EP2
  aptitude: sav
  types: [active, social]
  specializations: [Diplomacy, Negotiate, Motivate]

- name: Pilot
  book: EP2
  aptitude: ref
  types: [active, field, vehicle]
  fields: {Air: ref, Ground: ref, Nautical: ref, Space: ref}

- name: Program
  aliases: [Programming]
  book: EP2
  aptitude: cog
  types: [active, technical]
  specializations: [AIs, Infomorphs, Malware, Nanofabrication, Piracy, VR]

- name: Provoke
  book: EP2
  aptitude: sav
  types: [active, social]
  specializations: [Calm, Fluster, Inspire, Interrogate, Intimidate, Seduce, Taunt]

- name: Psi
  book: EP2
  aptitude: wil
  types: [active, mental, psi]
  specializations: [Control, Psi Assault, Sense]

- name: Research
  book: EP2
  aptitude: int
  types: [active, technical]
  specializations: [Blogs, Cloud Services, Deep Mesh, News Archives, Social Networks,
      Science Archives, Track]

- name: Survival
  book: EP2
  aptitude: int
  types: [active, mental]
  specializations: [Forage, Hunt, Navigate, Track]
