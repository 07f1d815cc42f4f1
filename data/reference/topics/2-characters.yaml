# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

title: Characters
topics:
- name: Ego and morph
  book: EP2
  aliases: [ego, morph, sleeve, character stats, character sheet, sheet]
  rules:
  - The ego is the mind. Aptitudes, skills, rep, psi, ego Flex, stress and traumas go where it goes.
  - The morph is the body. Durability, the other pools, ware, damage and wounds stay with it.
  commands: [/sheet, /character import, /morph list]
  see: [Derived stats, Resleeving]

- name: Derived stats
  book: EP2
  aliases: [formulas, Lucidity, LUC, Trauma Threshold, TT, Insanity Rating, IR, Durability, DUR,
    Wound Threshold, WT, Death Rating, DR, hit points, HP]
  rules:
  - Initiative is (REF + INT) ÷ 5.
  - Lucidity is WIL × 2. Trauma Threshold is a fifth of that, and Insanity Rating twice it.
  - Wound Threshold is Durability ÷ 5. Death Rating is Durability × 1.5 in a biomorph, and × 2 in a
    synthmorph or an infomorph.
  commands: [/sheet]
  readings:
  - Thresholds and ratings come from the final Durability and Lucidity, so one can be a point off
    the bonus that is printed for a piece of ware. Stress Control is added last.
  - Frailty takes 5 Durability a level, as Toughness gives it.
  see: [Damage and wounds, Traumas, Frailty, Toughness, Stress Control]

- name: Traits and ware
  book: EP2
  aliases: [traits, ware, implants, augmentations, cyberware, bioware]
  rules:
  - A trait belongs to an ego or to a morph. A positive one costs points and a negative one gives them.
  - A fixed bonus counts by itself. One for a situation counts when the test names that situation.
  - A morph's printed pools and Durability include its stock ware already.
  commands: [/character set field:Trait, /character set field:Ware, /test extras:against fear]
  gm: [All that a trait or ware does beyond its numbers.]
  explains: [trait, ware]

- name: Character creation
  book: EP2
  aliases: [chargen, making a character, new character, packages, CP, Customization Points,
    languages, motivations]
  rules:
  - Skills come from a background, a career, an interest and a faction. Points past 80 go
    elsewhere, and Know points stay in Know.
  - Aptitudes share 90 points, from 5 to 30 each. Rep has 100 points, and 80 at most in a network.
  - There are 20 CP to spend, and up to 6 more from negative ego traits. A CP buys what a Rez does.
  - The morph has 6 MP, and takes no Availability Test.
  - Everyone has 1 ego Flex, 3 motivations, two gear packs and 2 languages, with a third at COG + INT
    35 and a fourth at 45.
  commands: [/new guided, /new random, /new set]
  readings: [CP that are left over are kept as Rez.]
  see: [Rez, Morph Points]
  explains: [aptitude template, background, career, interest, faction, gear pack]

- name: Rez
  book: EP2
  aliases: [Rez Points, RP, XP, experience, advancement, level up, training, downtime training,
    Rez debt]
  rules:
  - 1 Rez buys 5 skill points, 5 rep, an aptitude point, a specialization, a sleight or a language.
  - Ego Flex costs 2. A positive trait, or shedding a negative one, costs its CP.
  - Each Rez takes a week of downtime. Skills of 60 or more share one point a week.
  - A specialization needs the skill at 30. Raising an aptitude raises its skills.
  - A trait that was gained in play can be had on debt, which new Rez pays first.
  commands: [/rez spend, /rez status, /rez award, /rez finish]
  readings:
  - A purchase reaches the sheet at once, and spending again within its weeks is only flagged.
  - Forks earn Rez only if the GM includes them.
  gm: ['The award: 1–2 a session, or 4–5 a scenario, is usual.', Whether to allow a debt.]

- name: Rep and favors
  book: EP2
  aliases: [rep, reputation, favor, favour, Rep Test, networks, '@-rep', c-rep, f-rep, g-rep, i-rep,
    r-rep, x-rep, Guanxi, CivicNet, keeping quiet]
  rules:
  - To ask a favor, roll against your score in the network. A Trivial one needs no roll at 60.
  - A success or a critical failure uses the favor up. A higher favor can stand in for a lower.
  - To keep it quiet, take any penalty. Snoops take the same.
  - 1 Moxie gets back a Minor favor, and 2 a Moderate one.
  tables: [Favors]
  commands: [/rep favor, /rep status, /rep refresh, /rep arc]
  readings:
  - Limits are counted for each network, and a favor comes back a week after its use.
  - The forks of one ego share their favors.
  gm: ['What level a favor is, and whether to allow one past the limit.', When a story arc ends.]
  see: [Burning and earning rep]

- name: Burning and earning rep
  book: EP2
  aliases: [burn rep, rep gain, rep loss]
  rules:
  - Each point burned adds +2 to a Rep Test, up to +30. Rep can also be burned for a favor past the
    limit. It is gone for good.
  - A week of work for a network is a skill test, for +1 rep and +1 for each superior success.
  commands: [/rep favor burn:5, /rep burn, /rep downtime, /rep award, /rep lose]
  readings: [The test is against the score as it stood before the burn.]
  gm: ['Gains and losses: 1–2 for a small deed, 3–4 for a middling one, 5 or more for a great one.']
  see: [Rep and favors]
