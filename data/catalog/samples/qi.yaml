# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Qi
aptitudes: {cog: 20, int: 15, ref: 15, sav: 20, som: 10, wil: 15}
skills:
  Athletics: 40
  Deceive: 60
  Fray: 50
  Guns: 50
  "Hardware: Electronics": 50
  "Hardware: Robotics": 40
  Infiltrate: 50
  Infosec: 80
  Interface: 60
  "Know: Barsoomians": 50
  "Know: Computer Science": 80
  "Know: Cryptography": 80
  "Know: Mars Rumors": 50
  "Know: Music": 60
  "Know: System Administration": 50
  Perceive: 50
  Program: 70
  Provoke: 60
  Research: 65
ego_flex: 1
rep: {"@-rep": 50, f-rep: 35, i-rep: 20}
motivations: [-Authoritarianism, +Creative Expression, +Martian Liberation]
languages: [English, Japanese, Mandarin]
profile:
  background: Indenture
  career: Hacker
  interest: Artist/Icon
  faction: Barsoomian
  muse: "Null"
gear: [Anonymizer, Fake Ego ID, Medium Pistol, TacNet App, VPN App, Exploit App, Gray Box,
  Radio Booster, Sniffer App, Spoofer App, Tracker App]
morph:
  model: Dragonfly
  ware: [Anti-Glare, Industrial Armor, Mind Amp]
  traits: [Toughness]
