# What `bars` names can't be done meanwhile. A bodily condition is the morph's.

- name: Blinded
  book: EP2
  aliases: [Blind]
  summary: −30 to physical actions, and half of all attacks miss whatever the roll.
  effects: {physical_actions: -30}

- name: Confused
  book: EP2
  summary: Each turn takes a COG Check at −30, or a die decides what they do. They still defend.
  bodily: false

- name: Dazed
  book: EP2
  summary: No actions but a base move and defense.
  bodily: false
  bars: actions

- name: Deafened
  book: EP2
  aliases: [Deaf]
  summary: −3 to Initiative and −30 to Perceive.
  effects: {initiative: -3, perceive: -30}

- name: Grappled
  book: EP2
  aliases: [Entangled]
  summary: No movement, no physical action but breaking free, and −30 to defend against outsiders.
  bars: physical actions
  needs_a_frame: true

- name: Immobilized
  book: EP2
  aliases: [Paralyzed]
  summary: No physical actions and no defense. The mind and the mesh still work.
  bars: physical actions
  defenseless: true

- name: Impaired
  book: EP2
  summary: Every test is harder, by 10, 20 or 30.
  effects: {all_tests: -10}
  degrees: 3

- name: Incapacitated
  book: EP2
  summary: No actions and no defense.
  bars: actions
  defenseless: true

- name: Prone
  book: EP2
  summary: +20 for a standing foe in melee, and −10 to shoot them from 10 m. Getting up is a quick action.
  needs_a_frame: true

- name: Stunned
  book: EP2
  summary: −30 to physical actions, and −10 to the rest.
  effects: {all_tests: -10, physical_actions: -20}

- name: Unconscious
  book: EP2
  summary: No actions and no defense, until they are woken or healed.
  bars: actions
  defenseless: true

# The marks that a hold or a hazard leaves. Removing one ends it.

- name: Grappling
  book: EP2
  summary: Holding someone takes a complex action each turn, and is −30 to defend against outsiders.
  comes_from: /attack extras:grapple

- name: Burning
  book: EP2
  aliases: [On fire]
  summary: Damage each turn, until the fire is put out.
  comes_from: /damage hazard

- name: Asphyxiating
  book: EP2
  summary: After a minute, a WIL Check against panic and a harder SOM Check to stay awake, every 30 seconds.
  comes_from: /damage hazard

- name: In vacuum
  book: EP2
  summary: As asphyxiating, and the cold is −10 to all tests and 2 damage a minute.
  comes_from: /damage hazard

- name: In toxic air
  book: EP2
  summary: 2d10 damage each turn.
  comes_from: /damage hazard

- name: In corrosive air
  book: EP2
  summary: 1d10 damage each turn.
  comes_from: /damage hazard
