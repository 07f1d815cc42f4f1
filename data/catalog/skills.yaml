# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Athletics
  book: EP2
  summary: "Moving under gravity by your own strength: running, climbing, swimming, jumping and
    winged flight. It also aims anything that you throw."
  aptitude: som
  types: [active, physical]
  specializations: [Acrobatics, Fly, Climb, Jump, Parkour, Run, Swim, Throw]

- name: Deceive
  aliases: [Deception]
  book: EP2
  summary: Making someone believe what is untrue, with a lie, a bluff or an assumed identity. The
    listener resists with Kinesics.
  aptitude: sav
  types: [active, social]
  specializations: [Act, Bluff, Con, Fast Talk, Impersonate]

- name: Exotic Skill
  aliases: [Exotic]
  book: EP2
  summary: A knack that no other skill takes in, such as an odd weapon or disguise. Each field is a
    skill of its own.
  aptitude: ref
  types: [active, field]
  fields: {Animal Handling: sav, Bow: ref, Disguise: int, Escape Artist: ref, Plasma Cutter: ref,
      Sleight of Hand: ref, Throwing Knives: ref, Whips: ref}

- name: Fray
  book: EP2
  summary: Getting out of harm's way. You defend with all of it in melee, and with half of it
    against ranged attacks.
  aptitude: ref
  multiplier: 2
  types: [active, combat]
  specializations: [Full Defense, Guns, Melee]

- name: Free Fall
  book: EP2
  summary: Getting about where there is little or no gravity, in a habitat or outside one in a
    vacsuit.
  aptitude: som
  types: [active, physical]
  specializations: [Jump, Parachute, Pull, Vacsuits]

- name: Guns
  book: EP2
  summary: Hitting with any ranged weapon that you fire, from a pistol or laser to a seeker
    launcher.
  aptitude: ref
  types: [active, combat]
  specializations: [Beam Weapons, Firearms, Plasma Weapons, Railguns, Seekers, Spray Weapons]

- name: Hardware
  book: EP2
  summary: Building, fixing, rigging and sabotaging machines. Each kind of machine is a field,
    learned apart.
  aptitude: cog
  types: [active, field, technical]
  fields: {Aerospace: cog, Armorer: cog, Demolitions: cog, Electronics: cog, Groundcraft: cog,
      Industrial: cog, Nautical: cog, Robotics: cog}

- name: Infiltrate
  aliases: [Infiltration]
  book: EP2
  summary: Going unnoticed, whether you hide, creep past or tail someone through a crowd. Watchers
    oppose it with Perceive.
  aptitude: ref
  types: [active, physical]
  specializations: [Blend In, Hide, Shadow, Sneak]

- name: Infosec
  book: EP2
  summary: Breaking into computer systems and networks, and keeping intruders out of your own.
  aptitude: cog
  types: [active, technical]
  specializations: [Brainhack, Brute-Force Hack, Decrypt, Probe, Security, Sniff, Spoof, Subvert,
      VR Hack]

- name: Interface
  book: EP2
  summary: "Getting the most from devices and software as their rightful user: sensors, jammers,
    files and controls."
  aptitude: cog
  types: [active, technical]
  specializations: [Forge, Jam, Scan, Sensors, Weapon Systems]

- name: Kinesics
  book: EP2
  summary: Reading moods and intentions from how people carry themselves. It is what catches a liar.
  aptitude: sav
  types: [active, social]
  specializations: [Detect Deception, Emote, Judge Intent]

- name: Know
  aliases: [Knowledge]
  book: EP2
  summary: What you have learned of a science, art, trade or pastime. A field that bears on another
    test can give it a bonus.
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
  summary: Examining, treating and altering bodies and minds. First aid, biotech and psychosurgery
    are separate fields.
  aptitude: cog
  types: [active, field, technical]
  fields: {Biotech: cog, Forensics: cog, Paramedic: cog, Pharmacology: cog, Psychosurgery: cog,
      Veterinary: cog}

- name: Melee
  book: EP2
  summary: Fighting at arm's length, armed or not. It can also stand in for Fray against a melee
    attack.
  aptitude: som
  types: [active, combat]
  specializations: [Blades, Clubs, Disarm, Grapple, Implants, Unarmed]

- name: Perceive
  aliases: [Perception]
  book: EP2
  summary: Noticing things with any of your senses, whether you are searching or happen to be there.
  aptitude: int
  multiplier: 2
  types: [active, mental]
  specializations: [Hear, Investigate, Scrounge, See, Smell]

- name: Persuade
  aliases: [Persuasion]
  book: EP2
  summary: Winning someone over with reasons, charm or a bargain.
  aptitude: sav
  types: [active, social]
  specializations: [Diplomacy, Negotiate, Motivate]

- name: Pilot
  book: EP2
  summary: Steering a vehicle or a remote bot. Air, ground, water and space craft are separate
    fields.
  aptitude: ref
  types: [active, field, vehicle]
  fields: {Air: ref, Ground: ref, Nautical: ref, Space: ref}

- name: Program
  aliases: [Programming]
  book: EP2
  summary: Writing and changing code, which includes the blueprints that a fabber prints from.
  aptitude: cog
  types: [active, technical]
  specializations: [AIs, Infomorphs, Malware, Nanofabrication, Piracy, VR]

- name: Provoke
  book: EP2
  summary: Playing on someone's feelings to frighten, goad, seduce, rouse or calm them.
  aptitude: sav
  types: [active, social]
  specializations: [Calm, Fluster, Inspire, Interrogate, Intimidate, Seduce, Taunt]

- name: Psi
  book: EP2
  summary: Turning an active sleight on another mind. It is of use only to an async.
  aptitude: wil
  types: [active, mental, psi]
  specializations: [Control, Psi Assault, Sense]

- name: Research
  book: EP2
  summary: Finding facts in the mesh and in archives, and judging what they amount to.
  aptitude: int
  types: [active, technical]
  specializations: [Blogs, Cloud Services, Deep Mesh, News Archives, Social Networks,
      Science Archives, Track]

- name: Survival
  book: EP2
  summary: "Staying alive away from support: finding your way, shelter and food, and seeing what the
    terrain threatens."
  aptitude: int
  types: [active, mental]
  specializations: [Forage, Hunt, Navigate, Track]
