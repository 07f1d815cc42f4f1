# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

# A pack that has a career's name comes with that career. The others are campaign packs.

- name: Firewall or Criminal
  book: EP2
  summary: "The campaign pack for undercover work: a sidearm, light armor and the means to hide who
    you are."
  gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
      VPN App]
  synth_drops: [Armor Vest (Light), Smart Clothing]
  synth_adds: [Anti-Glare, Industrial Armor]

- name: Gatecrashing
  book: EP2
  summary: "The campaign pack for expeditions: a vacsuit, a sidearm and supplies for a world with no
    support."
  gear: [Autocook, Electronic Rope, Healing Spray, Medium Pistol, Portable SolArchive,
      Standard Vacsuit, TacNet App]
  synth_drops: [Autocook, Healing Spray, Standard Vacsuit]
  synth_adds: [Anti-Glare, Industrial Armor, Medichines]

- name: Infomorph
  book: EP2
  summary: "The campaign pack for a character with no body: a server to run on, defenses, and bots
    to act through."
  gear: [Drone Rig, Enhanced Security, Exploit App, Gnat, Guardian Angel, Private Server]

- name: Academic
  book: EP2
  summary: Aids for study and teaching, with a couple of bots and a small car.
  gear: [Creepy Bot, Holographic Projector, Microcar, Multi-Tasking, Neem (5 doses),
      Portable SolArchive, Servitor Bot, Simulspace]

- name: Covert Operative
  book: EP2
  summary: The means to get in unseen, plant bugs and leave no trace.
  gear: [Chameleon Cloak, Cleaner Swarm, Covert Operations Tool, Microbug, Skinflex, Spy Nanoswarm]
  synth_drops: [Skinflex]
  synth_adds: [Synthetic Mask]

- name: Enforcer
  book: EP2
  summary: Close-range weapons, added muscle and combat drugs.
  gear: [Aggro (5 doses), Claws, Flex Cutter, Grin (5 doses), Muscle Augmentation, Shock Glove,
      Shredder]

- name: Explorer
  book: EP2
  summary: Shelter, sharper senses and scouts for unknown ground.
  gear: [Breadcrumb System, Direction Sense, Enhanced Vision, Mission Recorder, Pressure Tent,
      Saucer, Scout Missile]

- name: Face
  book: EP2
  summary: Aids for reading and swaying people, with a bot and a smart hawk to watch your back.
  gear: [Enhanced Hearing, Guardian Angel, Medium Fabber, Nanodetector, Neuromodulation,
      Smart Hawk, Stiff (5 doses)]

- name: Genehacker
  book: EP2
  summary: Tools, drugs and specimen storage for work on living things, and an engineered pet.
  gear: [Archive, Dino Pet, Fokus (5 doses), Medichines, Pusher Swarm, Specimen Container,
      Tools (Kit), Twitch (5 doses)]

- name: Hacker
  book: EP2
  summary: The apps and devices for intercepting, spoofing, tracing and breaking in.
  gear: [Exploit App, Gray Box, Radio Booster, Sniffer App, Spoofer App, Tracker App]

- name: Investigator
  book: EP2
  summary: Scanners, bugs and swarms for gathering evidence and identifying people.
  gear: [Biometric Matcher App, Brainprint Scanner, Cuffband, Klar (5 doses), Microbug, Oracles,
      Scout Nanoswarm, Speck, Spy Nanoswarm]

- name: Medic
  book: EP2
  summary: All that treats a biomorph, from a spray to a docbot and a healing vat.
  gear: [Docbot, Healing Spray, Healing Vat, Med Scanner, Meds (5 doses)]

- name: Mindhacker
  book: EP2
  summary: An ego bridge, a server and the software for psychosurgery.
  gear: [Comfurt (5 doses), Eelware, Ego Bridge, Multi-Tasking, Private Server, Psychosurgery App]

- name: Scavenger
  book: EP2
  summary: Tools for cutting wrecks apart, and a robomule to carry the pieces.
  gear: [Breadcrumb System, Diamond Axe, Disassembly Tools, Guardian Swarm, Nanodetector,
      Orbital Hash (5 doses), Robomule]

- name: Scientist
  book: EP2
  summary: A portable lab, a helper bot and implants for observing and thinking.
  gear: [Enhanced Vision, Mind Amp, Mission Recorder, Pocket Lab, Servitor Bot, Specimen Container]

- name: Soldier
  book: EP2
  summary: A railgun rifle, faster reflexes and drugs for the fight and after.
  gear: [Assault Rifle Railgun, Enhanced Vision, Grin (5 doses), Meds (5 doses), Neurachem]
  synth_drops: [Meds (5 doses)]
  synth_adds: [Fixer Swarm]

- name: Techie
  book: EP2
  summary: Tools, a fabber and helpers for making and repairing machines.
  gear: [Automech, Electrical Sense, Fixer Swarm, Fokus (5 doses), Medium Fabber, Tools (Kit),
      Utilitool]
