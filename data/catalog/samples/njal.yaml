# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Njál
aptitudes: {cog: 25, int: 20, ref: 20, sav: 10, som: 10, wil: 10}
skills:
  Athletics: 30
  Deceive: 50
  Fray: 50
  Guns: 50
  "Hardware: Robotics": 45
  Infiltrate: 50
  Infosec: 80
  Interface: 65
  Kinesics: 40
  "Know: Computer Science": 65
  "Know: Cryptography": 80
  "Know: Raven Mythology": 55
  "Know: System Administration": 60
  "Know: Titanians": 60
  "Know: Uplift Rights": 80
  Perceive: 60
  "Pilot: Space": 60
  Program: 65
  Provoke: 50
  Research: 50
  Survival: 30
ego_flex: 1
rep: {"@-rep": 45, g-rep: 35, i-rep: 30}
traits: [Hyper Linguistics 2]
motivations: [+Adventure, +Open Source, +Titanian Interests]
languages: [English, Japanese, Mandarin, Skandinavíska]
profile:
  background: Uplift
  career: Hacker
  interest: Rogue
  faction: Titanian
  muse: Sarcastic Halli
gear: [Anonymizer, Fake Ego ID, Medium Pistol, TacNet App, VPN App, Exploit App, Gray Box,
  Radio Booster, Sniffer App, Spoofer App, Tracker App, AR Illusion App, Guardian Angel]
morph:
  model: Agent
  ware: [Drone Rig]
