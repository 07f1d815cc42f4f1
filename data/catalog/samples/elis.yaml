# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Elis
aptitudes: {cog: 20, int: 10, ref: 15, sav: 20, som: 10, wil: 15}
skills:
  Fray: 50
  Free Fall: 55
  Guns: 50
  "Hardware: Electronics": 70
  "Hardware: Groundcraft": 55
  "Hardware: Robotics": 65
  Infosec: 65
  Interface: 60
  Kinesics: 40
  "Know: Engineering": 80
  "Know: Gatecrashing": 40
  "Know: Habitat Ops": 50
  "Know: Nanotechnology": 80
  "Know: Night Clubs": 50
  "Know: Scum": 50
  "Know: Synthmorphs": 40
  Perceive: 50
  Persuade: 45
  Program: 60
  Provoke: 40
  Research: 30
ego_flex: 1
rep: {"@-rep": 50, f-rep: 25, i-rep: 20, x-rep: 20}
traits: [Allies (Scum Tribe)]
motivations: [+Adventure, +Artistic Expression, +Hedonism]
languages: [English, Portuguese]
profile:
  background: Indenture
  career: Techie
  interest: Jack-of-All-Trades
  faction: Scum
  muse: Xabi
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Automech, Fixer Swarm, Medium Fabber, Tools (Kit), Utilitool, Hither (5 doses)]
morph:
  model: Splicer
  ware: [Electrical Sense, Enhanced Pheromones, Mind Amp]
