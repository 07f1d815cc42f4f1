# Eclipse Phase is by Posthuman Studios (https://eclipsephase.com).
# This file adapts it under CC BY-NC-SA 4.0 (https://creativecommons.org/licenses/by-nc-sa/4.0/).

- name: Anarchist
  book: EP2
  summary: You side with the outer system's collectives, which do without bosses and money.
  skills:
  - {skill: Know, field: Anarchist, points: 30}

- name: Argonaut
  book: EP2
  summary: You side with the scientists who hold that knowledge should be open, and used with care.
  skills:
  - {skill: Know, field: Argonaut, points: 30}

- name: Barsoomian
  book: EP2
  summary: You side with the workers and nomads of the Martian outback against corporate rule.
  skills:
  - {skill: Know, field: Barsoomian, points: 30}

- name: Brinker
  book: EP2
  summary: You belong with those who went to the system's far edges to be left alone.
  skills:
  - {skill: Know, field: Brinker, points: 30}

- name: Criminal
  book: EP2
  summary: You belong to the underworld, in a cartel, a gang or a racket of your own.
  skills:
  - {skill: Know, field: Criminal, points: 30}

- name: Extropian
  book: EP2
  summary: You side with those who would have markets and contracts in place of states.
  skills:
  - {skill: Know, field: Extropian, points: 30}

- name: Hypercorp
  book: EP2
  summary: You side with the corporations that run the inner system.
  skills:
  - {skill: Know, field: Hypercorp, points: 30}

- name: Jovian
  book: EP2
  summary: You side with Jupiter's military republic, which distrusts what transhumanity has become.
  skills:
  - {skill: Know, field: Jovian, points: 30}

- name: Lunar/Orbital
  book: EP2
  summary: You belong to the old, cautious settlements on Luna and around Earth.
  skills:
  - {skill: Know, field: Lunar/Orbital, points: 30}

- name: Mercurial
  book: EP2
  summary: You side with the uplifts and infolife who want to live on terms other than human ones.
  skills:
  - {skill: Know, field: Mercurial, points: 30}

- name: Reclaimer
  book: EP2
  summary: You side with those who want Earth opened and made livable again.
  skills:
  - {skill: Know, field: Reclaimer, points: 30}

- name: Scum
  book: EP2
  summary: You belong to the wandering fleets, where anything goes with body and mind.
  skills:
  - {skill: Know, field: Scum, points: 30}

- name: Socialite
  book: EP2
  summary: You belong to the inner system's fashionable set, where attention is power.
  skills:
  - {skill: Know, field: Socialite, points: 30}

- name: Titanian
  book: EP2
  summary: You side with Titan's commonwealth, a direct democracy that promises every citizen a
    body.
  skills:
  - {skill: Know, field: Titanian, points: 30}

- name: Venusian
  book: EP2
  summary: You side with the floating cities of Venus, which broke away to govern themselves.
  skills:
  - {skill: Know, field: Venusian, points: 30}

- name: Regional
  book: EP2
  summary: Your loyalty is to the part of the system that you live in, and not to a cause.
  skills:
  - {skill: Know, points: 30,
      suggested_fields: [Solarian, Sifter, Belter, Europan, Ringer, Skimmer]}
