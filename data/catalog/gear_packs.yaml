# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

# A pack that has a career's name comes with that career. The others are campaign packs.

- name: Firewall or Criminal
  book: EP2
  gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
      VPN App]
  synth_drops: [Armor Vest (Light), Smart Clothing]
  synth_adds: [Anti-Glare, Industrial Armor]

- name: Gatecrashing
  book: EP2
  gear: [Autocook, Electronic Rope, Healing Spray, Medium Pistol, Portable SolArchive,
      Standard Vacsuit, TacNet App]
  synth_drops: [Autocook, Healing Spray, Standard Vacsuit]
  synth_adds: [Anti-Glare, Industrial Armor, Medichines]

- name: Infomorph
  book: EP2
  gear: [Drone Rig, Enhanced Security, Exploit App, Gnat, Guardian Angel, Private Server]

- name: Academic
  book: EP2
  gear: [Creepy Bot, Holographic Projector, Microcar, Multi-Tasking, Neem (5 doses),
      Portable SolArchive, Servitor Bot, Simulspace]

- name: Covert Operative
  book: EP2
  gear: [Chameleon Cloak, Cleaner Swarm, Covert Operations Tool, Microbug, Skinflex, Spy Nanoswarm]
  synth_drops: [Skinflex]
  synth_adds: [Synthetic Mask]

- name: Enforcer
  book: EP2
  gear: [Aggro (5 doses), Claws, Flex Cutter, Grin (5 doses), Muscle Augmentation, Shock Glove,
      Shredder]

- name: Explorer
  book: EP2
  gear: [Breadcrumb System, Direction Sense, Enhanced Vision, Mission Recorder, Pressure Tent,
      Saucer, Scout Missile]

- name: Face
  book: EP2
  gear: [Enhanced Hearing, Guardian Angel, Medium Fabber, Nanodetector, Neuromodulation,
      Smart Hawk, Stiff (5 doses)]

- name: Genehacker
  book: EP2
  gear: [Archive, Dino Pet, Fokus (5 doses), Medichines, Pusher Swarm, Specimen Container,
      Tools (Kit), Twitch (5 doses)]

- name: Hacker
  book: EP2
  gear: [Exploit App, Gray Box, Radio Booster, Sniffer App, Spoofer App, Tracker App]

- name: Investigator
  book: EP2
  gear: [Biometric Matcher App, Brainprint Scanner, Cuffband, Klar (5 doses), Microbug, Oracles,
      Scout Nanoswarm, Speck, Spy Nanoswarm]

- name: Medic
  book: EP2
  gear: [Docbot, Healing Spray, Healing Vat, Med Scanner, Meds (5 doses)]

- name: Mindhacker
  book: EP2
  gear: [Comfurt (5 doses), Eelware, Ego Bridge, Multi-Tasking, Private Server, Psychosurgery App]

- name: Scavenger
  book: EP2
  gear: [Breadcrumb System, Diamond Axe, Disassembly Tools, Guardian Swarm, Nanodetector,
      Orbital Hash (5 doses), Robomule]

- name: Scientist
  book: EP2
  gear: [Enhanced Vision, Mind Amp, Mission Recorder, Pocket Lab, Servitor Bot, Specimen Container]

- name: Soldier
  book: EP2
  gear: [Assault Rifle Railgun, Enhanced Vision, Grin (5 doses), Meds (5 doses), Neurachem]
  synth_drops: [Meds (5 doses)]
  synth_adds: [Fixer Swarm]

- name: Techie
  book: EP2
  gear: [Automech, Electrical Sense, Fixer Swarm, Fokus (5 doses), Medium Fabber, Tools (Kit),
      Utilitool]
