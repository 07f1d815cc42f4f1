# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Shrike
aptitudes: {cog: 15, int: 20, ref: 20, sav: 10, som: 20, wil: 10}
skills:
  Athletics: 60
  Fray: 80
  Free Fall: 40
  Guns: 80
  "Hardware: Robotics": 55
  Infiltrate: 50
  Interface: 45
  Kinesics: 50
  "Know: Black Markets": 45
  "Know: Bot Models": 55
  "Know: Extropians": 45
  "Know: Gatecrashing": 75
  "Know: Mercenary Groups": 45
  "Know: Security Ops": 75
  Melee: 55
  Perceive: 60
  "Pilot: Air": 50
  "Pilot: Ground": 50
ego_flex: 1
rep: {"@-rep": 30, c-rep: 45, i-rep: 50, x-rep: 40}
traits: [Black Mark (c-rep), Drone Affinity, Edited Memories]
motivations: [+Discover Past, +Extropian Interests, +Self-Discovery]
languages: [Baoulé, English, French]
profile:
  background: Enclaver
  career: Soldier
  interest: Jammer
  faction: Extropian
  muse: Oriane
gear: [Autocook, Electronic Rope, Healing Spray, Medium Pistol, Portable Solarchive,
  Vacsuit (Standard), TacNet App, Assault Rifle Railgun, Grin (5 doses), Meds (5 doses),
  Guardian Angel]
morph:
  model: Fury
  ware: [Enhanced Hearing, Neurachem, T-Ray Emitter]
  traits: [Restricted Behavior 2 (Lying)]
