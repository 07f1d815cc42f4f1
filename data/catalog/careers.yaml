# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Academic
  book: EP2
  summary: A scholar or teacher, with the most Know skills of any career and the Research to go
    beyond them.
  skills:
  - {skill: Interface, points: 30}
  - {skill: Research, points: 60}
  - {skill: Know, points: 60}
  - {skill: Know, points: 40}
  - {skill: Know, points: 30, suggested_fields: [Administration, Instruction, Lab Ops]}

- name: Covert Operative
  book: EP2
  summary: A spy or saboteur, who gets in unseen and lies well when seen.
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Infiltrate, points: 60}
  - {skill: Infosec, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Security Ops, Smuggling, Spycraft]}
  - {skill: Know, points: 30, suggested_fields: [Black Markets, Current Events, Politics]}

- name: Enforcer
  book: EP2
  summary: Hired muscle, best at close quarters and at making a threat believed.
  skills:
  - {skill: Fray, points: 30}
  - {skill: Guns, points: 20}
  - {skill: Melee, points: 50}
  - {skill: Provoke, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Bodyguarding, Racketeering, Security Ops]}
  - {skill: Know, points: 30, suggested_fields: [Cartel Politics, Gambling, Night Clubs]}

- name: Explorer
  book: EP2
  summary: A scout of wild places and worlds beyond the gates, who keeps a team alive there.
  skills:
  - {skill: Athletics, points: 30}
  - {skill: Medicine, field: Paramedic, points: 20}
  - {skill: Pilot, points: 20, suggested_fields: [Air, Ground, Nautical, Space]}
  - {skill: Survival, points: 60}
  - {skill: Know, points: 60, suggested_fields: [First-Contact Ops, Gatecrashing, Surveying]}
  - {skill: Know, points: 30, suggested_fields: [Astrobiology, Geology, Xeno-archeology]}

- name: Face
  book: EP2
  summary: The one who does the talking, and gets the deal by fair words or false.
  skills:
  - {skill: Deceive, points: 40}
  - {skill: Kinesics, points: 30}
  - {skill: Persuade, points: 60}
  - {skill: Know, points: 60, suggested_fields: [Fencing, Police Ops, Smuggling]}
  - {skill: Know, points: 30, suggested_fields: [Black Markets, Drugs, Underground XP]}

- name: Genehacker
  book: EP2
  summary: A designer of living things, from morphs to drugs.
  skills:
  - {skill: Medicine, field: Biotech, points: 60}
  - {skill: Medicine, field: Pharmacology, points: 40}
  - {skill: Program, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Biology, Genetics, Physiology]}
  - {skill: Know, points: 30, suggested_fields: [Lab Ops, Medical Services, Morph Design]}

- name: Hacker
  book: EP2
  summary: A specialist in getting into systems, and in the code that runs them.
  skills:
  - {skill: Infosec, points: 60}
  - {skill: Interface, points: 40}
  - {skill: Program, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Computer Science, Cryptography, Mathematics]}
  - {skill: Know, points: 30,
      suggested_fields: [Data Processing, Network Engineering, System Administration]}

- name: Investigator
  book: EP2
  summary: A detective or reporter, who follows a trail through records, scenes and witnesses.
  skills:
  - {skill: Kinesics, points: 30}
  - {skill: Perceive, points: 40}
  - {skill: Research, points: 60}
  - {skill: Know, points: 60, suggested_fields: [Ego Hunting, Investigation, Journalism]}
  - {skill: Know, points: 30, suggested_fields: [Black Markets, Current Events, Cartels]}

- name: Medic
  book: EP2
  summary: A healer of biomorphs, in the field or at the clinic.
  skills:
  - {skill: Kinesics, points: 30}
  - {skill: Medicine, field: Biotech, points: 40}
  - {skill: Medicine, field: Paramedic, points: 60}
  - {skill: Know, points: 60, suggested_fields: [Biology, Genetics, Psychology]}
  - {skill: Know, points: 30, suggested_fields: [Body Bank Ops, Emergency Services, Surgical Ops]}

- name: Mindhacker
  book: EP2
  summary: A psychosurgeon, who mends or edits egos. Merges and pruned forks call for one.
  skills:
  - {skill: Infosec, points: 30}
  - {skill: Medicine, field: Pharmacology, points: 40}
  - {skill: Medicine, field: Psychosurgery, points: 60}
  - {skill: Know, points: 60, suggested_fields: [Cognitive Science, Memetics, Psychology]}
  - {skill: Know, points: 30, suggested_fields: [Body Bank Ops, Medical Services, Social Services]}

- name: Scavenger
  book: EP2
  summary: A salvager of wrecks and ruins, with the machine skills and explosives to open them.
  skills:
  - {skill: Hardware, points: 60, suggested_fields: [Electronics, Industrial, Robotics]}
  - {skill: Hardware, field: Demolitions, points: 40}
  - {skill: Pilot, points: 30, suggested_fields: [Air, Ground, Nautical, Space]}
  - {skill: Know, points: 60, suggested_fields: [Flight Crew Ops, Scavenging, Smuggling]}
  - {skill: Know, points: 30, suggested_fields: [Black Markets, Spacecraft, TITAN Machines]}

- name: Scientist
  book: EP2
  summary: A working researcher, who can also build and program the instruments.
  skills:
  - {skill: Hardware, points: 40, suggested_fields: [Electronics, Robotics]}
  - {skill: Program, points: 30}
  - {skill: Research, points: 60}
  - {skill: Know, points: 60, suggested_fields: [Astrobiology, Memetics, Physics]}
  - {skill: Know, points: 30, suggested_fields: [Field Science, Investigation, Lab Ops]}

- name: Soldier
  book: EP2
  summary: A trained combatant, and the career that is best with guns.
  skills:
  - {skill: Fray, points: 40}
  - {skill: Guns, points: 60}
  - {skill: Melee, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Bodyguarding, Military Ops, Security Ops]}
  - {skill: Know, points: 30, suggested_fields: [Conflict Zones, Gambling, Mercenary Groups]}

- name: Techie
  book: EP2
  summary: A mechanic or engineer, who keeps machines and their software running.
  skills:
  - {skill: Hardware, points: 60, suggested_fields: [Electronics, Industrial, Robotics]}
  - {skill: Infosec, points: 40}
  - {skill: Program, points: 30}
  - {skill: Know, points: 60, suggested_fields: [Construction, Habitat Ops, Mining, Nanofacturing]}
  - {skill: Know, points: 30, suggested_fields: [Computer Science, Engineering, Nanotechnology]}
