# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Dante
aptitudes: {cog: 25, int: 15, ref: 15, sav: 10, som: 10, wil: 15}
skills:
  Athletics: 50
  Fray: 50
  Guns: 40
  Interface: 50
  Kinesics: 35
  "Know: Biology": 80
  "Know: Exsurgent Virus": 75
  "Know: Genetics": 80
  "Know: Morph Design": 55
  "Know: Neogenetic Creations": 55
  "Know: Venusians": 55
  "Medicine: Biotech": 80
  "Medicine: Forensics": 65
  "Medicine: Pharmacology": 65
  Melee: 40
  Perceive: 70
  Persuade: 50
  Program: 50
  Research: 60
ego_flex: 2
rep: {c-rep: 25, i-rep: 25, r-rep: 50}
traits: [Adaptability, Psi Defense 2, Resources 2]
motivations: [+Enjoy Life, +Science, +Venusian Interests]
languages: [English, Mandarin, Spanish]
profile:
  background: Freelancer
  career: Genehacker
  interest: Forensic Specialist
  faction: Venusian
  muse: Zaius
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Archive, Dino Pet, Fokus (5 doses), Pusher Swarm, Specimen Container, Tools (Kit),
  Twitch (5 doses)]
morph:
  model: Neo-Gorilla
  ware: [Medichines, Mind Amp, Nanophages]
