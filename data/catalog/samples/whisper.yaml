# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Whisper
aptitudes: {cog: 15, int: 15, ref: 10, sav: 15, som: 15, wil: 20}
skills:
  Athletics: 55
  Deceive: 55
  Fray: 50
  Free Fall: 45
  Guns: 50
  "Hardware: Nautical": 55
  Interface: 45
  "Know: Argonauts": 45
  "Know: Astrobiology": 75
  "Know: Ecology": 75
  "Know: First-Contact Ops": 55
  "Know: Gatecrashing": 75
  "Medicine: Paramedic": 45
  Perceive: 50
  "Pilot: Nautical": 60
  Psi: 60
  Survival: 65
ego_flex: 1
rep: {i-rep: 25, r-rep: 50, x-rep: 40}
traits: [Mental Disorder (Alien Behavioral Disorder), Psi 2]
psi:
  strain: Xenomorph
  sleights: [Ego Sense, Grok, Inner Spark, Pain, Sense Infection, Xeno-Empathy]
motivations: [+Argonaut Interests, +Discovery, +Personal Development]
languages: [English, Mohawk]
profile:
  background: Colonist
  career: Explorer
  interest: Async
  faction: Argonaut
  muse: Shout
gear: [Autocook, Electronic Rope, Healing Spray, Medium Pistol, Portable Solarchive,
  Vacsuit (Standard), TacNet App, Breadcrumb System, Mission Recorder, Pressure Tent, Saucer,
  Viewers, Healing Spray]
morph:
  model: Olympian
  ware: [Direction Sense, Enhanced Vision]
  extra_flex: 1
