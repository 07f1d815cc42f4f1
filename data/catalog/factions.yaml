# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Anarchist
  book: EP2
  skills:
  - {skill: Know, field: Anarchist, points: 30}

- name: Argonaut
  book: EP2
  skills:
  - {skill: Know, field: Argonaut, points: 30}

- name: Barsoomian
  book: EP2
  skills:
  - {skill: Know, field: Barsoomian, points: 30}

- name: Brinker
  book: EP2
  skills:
  - {skill: Know, field: Brinker, points: 30}

- name: Criminal
  book: EP2
  skills:
  - {skill: Know, field: Criminal, points: 30}

- name: Extropian
  book: EP2
  skills:
  - {skill: Know, field: Extropian, points: 30}

- name: Hypercorp
  book: EP2
  skills:
  - {skill: Know, field: Hypercorp, points: 30}

- name: Jovian
  book: EP2
  skills:
  - {skill: Know, field: Jovian, points: 30}

- name: Lunar/Orbital
  book: EP2
  skills:
  - {skill: Know, field: Lunar/Orbital, points: 30}

- name: Mercurial
  book: EP2
  skills:
  - {skill: Know, field: Mercurial, points: 30}

- name: Reclaimer
  book: EP2
  skills:
  - {skill: Know, field: Reclaimer, points: 30}

- name: Scum
  book: EP2
  skills:
  - {skill: Know, field: Scum, points: 30}

- name: Socialite
  book: EP2
  skills:
  - {skill: Know, field: Socialite, points: 30}

- name: Titanian
  book: EP2
  skills:
  - {skill: Know, field: Titanian, points: 30}

- name: Venusian
  book: EP2
  skills:
  - {skill: Know, field: Venusian, points: 30}

- name: Regional
  book: EP2
  skills:
  - {skill: Know, points: 30,
      suggested_fields: [Solarian, Sifter, Belter, Europan, Ringer, Skimmer]}
