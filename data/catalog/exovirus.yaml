# The strains of the exsurgent virus. The summaries and the symptoms are our own words.
- name: Alter
  book: EP2
  summary: Lodges a second, hostile personality beside the victim's own.
  vectors: [basilisk hack, digital virus, nanoplague]
  stages:
  - name: Partitioning
    summary: Part of the mind is walled off.
    lasts: 1 turn
    times_cog: 3
    stress: 1d6
    symptoms: A few minutes are missing.
  - name: Two minds
    summary: Run the alter as an NPC. An opposed WIL Check decides who is in charge, and noticing
      a blackout calls for an alienation test.
    symptoms: They have been doing things that they can't remember.

- name: Haunting Virus
  book: EP2
  summary: Six months of visions and unwanted psi, which end in the loss of the self.
  vectors: [basilisk hack, biological pathogen, digital virus, nanoplague]
  excisable: true
  stages:
  - name: Taking root
    summary: It settles in the mind.
    lasts: 1 turn
    times_cog: 1
    stress: 1d6
    symptoms: A moment of dread, with no cause.
  - name: Stage 1
    summary: A haunter influence effect (1d6 + 1) weekly. Psi 1 (Haunter) with Heightened Awareness,
      one more psi-chi sleight monthly, and no pushing.
    lasts: 3 months
    every: 1 week
    stress: 1d6
    symptoms: Their sleep is full of places where nobody has ever been.
    psi: true
  - name: Stage 2
    summary: An influence effect daily. Psi 2 with Infectious Mind or Nightmare, and one wild
      psi-gamma sleight monthly. To speak of it takes a WIL Check, and costs SV 1d6.
    lasts: 3 months
    every: 1 week
    stress: 1d10
    symptoms: They sleep badly, and seem never to feel alone.
    overt: true
    psi: true
  - name: Exsurgent
    summary: Nothing of the person is left. The GM plays them from here on.
    incurable: true

- name: Mindstealer
  book: EP2
  summary: Replaces a mind within minutes, while its owner watches.
  vectors: [basilisk hack, biological pathogen, digital virus, nanoplague]
  excisable: true
  stages:
  - name: Overwriting
    summary: The victim feels it happen. From halfway, risking themself takes a WIL Check and SV 1d6.
    lasts: 1 turn
    times_cog: 3
    stress: 2d10
    modifier: -30
    symptoms: Pain and terror, as something tears through their thoughts.
    overt: true
  - name: Exsurgent
    summary: Nothing of the person is left. The GM plays them from here on.
    incurable: true

- name: Skrik
  book: EP2
  summary: Takes the mind as Mindstealer does, then breeds small copies of the victim inside them.
  vectors: [biological pathogen, nanoplague]
  stages:
  - name: Overwriting
    summary: The victim feels it happen. From halfway, risking themself takes a WIL Check and SV 1d6.
    lasts: 1 turn
    times_cog: 3
    stress: 2d10
    modifier: -30
    symptoms: Pain and terror, as something tears through their thoughts.
    overt: true
  - name: Gestation
    summary: The mind is an exsurgent's, and the body is changing within.
    lasts: 1 week
    stress: 2d10
    damage: 1d10
    incurable: true
  - name: Brood
    summary: A skrik is brought up every 2 or 3 days. It does not obey its parent.
    incurable: true

- name: Watts-MacLeod Virus
  book: EP2
  summary: Leaves its victim an async, and otherwise themself.
  vectors: [basilisk hack, biological pathogen, digital virus, nanoplague]
  stages:
  - name: Rewiring
    summary: The brain is remade for psi.
    lasts: 1 minute
    times_cog: 1
    stress: 1d10
    modifier: -30
    symptoms: A blinding headache.
  - name: Async
    summary: Pick a sub-strain and a level on /gm infections. The Psi trait is owed in Rez.
    symptoms: Odd things happen around them.
    psi: true
    incurable: true

- name: Whisper
  book: EP2
  summary: An inner voice that trains its host with treats and pain.
  vectors: [basilisk hack, biological pathogen, digital virus, nanoplague]
  excisable: true
  stages:
  - name: Listening
    summary: It learns what the victim wants.
    lasts: 1 minute
    times_cog: 1
    stress: 1d10
    symptoms: A murmur, just out of hearing.
  - name: The voice
    summary: Obeying earns 2 temporary Insight or an addictive high. Defiance costs 1 Flex until a
      recharge, or a shock. It can impose Enhanced or Restricted Behavior, up to level 3.
    symptoms: They pause as if someone were speaking to them.

- name: Xenomorph
  book: EP2
  summary: Rebuilds body and mind as an alien creature.
  vectors: [biological pathogen, nanoplague]
  stages:
  - name: Incubation
    summary: It spreads through the morph.
    lasts: 1 minute
  - name: Stage 1
    summary: Small changes that can be covered up, Enhanced Behavior 3 (Acceptance), and perhaps
      Psi, with no pushing.
    lasts: 1 hour
    as_nanoplague: 1 week
    stress: 1d6
    symptoms: Something about their body is slightly off, and they don't mind.
    psi: true
  - name: Stage 2
    summary: Changes that nobody could miss, and Enhanced Behavior 3 (Nest).
    lasts: 1 hour
    as_nanoplague: 1 week
    stress: 1d10
    damage: 1d10
    symptoms: They are turning into something else, and want somewhere to hide.
    overt: true
    psi: true
  - name: Exsurgent
    summary: Nothing of the person is left. The GM plays them from here on.
    incurable: true
