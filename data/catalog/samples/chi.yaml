# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

name: Chi
aptitudes: {cog: 20, int: 15, ref: 10, sav: 20, som: 10, wil: 20}
skills:
  Deceive: 70
  Fray: 40
  Free Fall: 40
  Guns: 30
  Infosec: 50
  Kinesics: 70
  "Know: Art Scene": 80
  "Know: Body Bank Ops": 50
  "Know: Neuroscience": 60
  "Know: Psychology": 80
  "Know: Rep Nets": 50
  "Know: Socialites": 50
  "Medicine: Pharmacology": 55
  "Medicine: Psychosurgery": 80
  Perceive: 40
  Persuade: 70
  Provoke: 65
ego_flex: 1
rep: {c-rep: 40, f-rep: 50, i-rep: 10, r-rep: 40}
traits: [Adaptability, Edited Memories, Resources 3]
motivations: [+Multiplicity, +Science, +Singularity Seeking]
languages: [Japanese, Mandarin, Skandinavíska]
profile:
  background: Hyperelite
  career: Mindhacker
  interest: Networker
  faction: Socialite
  muse: Yesterday
gear: [Anonymizer, Armor Vest (Light), Fake Ego ID, Medium Pistol, Smart Clothing, TacNet App,
  VPN App, Comfurt (5 doses), Ego Bridge, Private Server, Psychosurgery App]
morph:
  model: Sylph
  ware: [Access Jacks, Cyberbrain, Eelware, Medichines, Mnemonics, Multi-Tasking, Puppet Sock]
  traits: [Striking Looks]
