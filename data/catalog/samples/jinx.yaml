# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Jinx
aptitudes: {cog: 10, int: 20, ref: 20, sav: 15, som: 20, wil: 10}
skills:
  Athletics: 80
  Fray: 60
  Guns: 70
  Infiltrate: 70
  Kinesics: 55
  "Know: Gatecrashing Rumors": 70
  "Know: Geology": 50
  "Know: Mercurials": 40
  "Know: Surveying": 70
  "Know: Uplift Rights": 70
  "Medicine: Paramedic": 60
  Perceive: 80
  "Pilot: Air": 40
  Provoke: 55
  Survival: 70
ego_flex: 1
rep: {"@-rep": 40, i-rep: 40, x-rep: 60}
traits: [Danger Sense, Pain Tolerance]
motivations: [+Career, +Exploration, +Mercurial Interests]
languages: [Mandarin, Skandinavíska]
profile:
  background: Uplift
  career: Explorer
  interest: Survivalist
  faction: Mercurial
  muse: Troody
gear: [Autocook, Electronic Rope, Healing Spray, Medium Pistol, Portable Solarchive,
  Vacsuit (Standard), TacNet App, Breadcrumb System, Mission Recorder, Pressure Tent, Saucer,
  Viewers, Scout Missile, Sniper Rifle (size modded), Gnat Bot]
morph:
  model: Neo-Avian
  ware: [Enhanced Hearing]
  traits: [Toughness]
