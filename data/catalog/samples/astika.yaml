# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Astika
aptitudes: {cog: 25, int: 10, ref: 20, sav: 10, som: 20, wil: 10}
skills:
  Athletics: 40
  Fray: 40
  Free Fall: 40
  Guns: 50
  "Hardware: Aerospace": 65
  "Hardware: Industrial": 65
  "Hardware: Robotics": 55
  "Know: Asteroid Mining": 60
  "Know: Engineering": 70
  "Know: Flight Crew Ops": 50
  "Know: Hypercorps": 55
  "Know: Nanofacturing": 55
  "Know: Physics": 65
  "Know: Xeno-archeology": 70
  "Medicine: Paramedic": 45
  Perceive: 50
  "Pilot: Air": 55
  "Pilot: Ground": 40
  "Pilot: Space": 65
  Program: 55
  Research: 40
  Survival: 50
ego_flex: 1
rep: {c-rep: 60, i-rep: 15, x-rep: 30}
traits: [Common Sense, Resources 2]
motivations: [+Hypercorp Interests, +Independence, +Survival]
languages: [English, Greek, Hindi]
profile:
  background: Isolate
  career: Scientist
  interest: Pilot
  faction: Hypercorp
  muse: Mucalinda
gear: [Electronic Rope, Medium Pistol, Portable Solarchive, TacNet App, Mission Recorder,
  Pocket Lab, Servitor, Specimen Container, Dwarf Bot]
morph:
  model: Slitheroid
  ware: [Anti-Glare, Enhanced Hearing, Industrial Armor, Medichines, Mind Amp]
