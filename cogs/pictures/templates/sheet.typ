#import "common.typ": facts, sans

#let dark = rgb("1b2130")
#let grey = rgb("5f6a7d")
#let hair = 0.5pt + rgb("cdd3dd")
#let (mind, flesh) = (rgb("5b45c2"), rgb("0b7f74"))
#let tint(hue) = hue.lighten(93%)

// With no date, the same sheet is always the same file.
#set document(title: facts.name, date: none)
// A4's width and Letter's height, so that it fits either.
#set page(width: 210mm, height: 279mm, margin: (x: 14mm, top: 13mm, bottom: 16mm), footer: context {
  set text(6.5pt, grey)
  [_Eclipse Phase_ is by Posthuman Studios (CC BY-NC-SA 4.0). Printed by ep2bot.]
  h(1fr)
  box(facts.name) + h(8pt)
  counter(page).display("1 / 1", both: true)
})
#set text(font: sans, size: 8.5pt, fill: dark)
#set par(leading: 0.55em, spacing: 7pt)
#set block(spacing: 7pt)
// A word that is wider than its column may break anywhere.
#show regex("[^\\s\u{200b}]{24,}"): word => word.text.clusters().join(sym.zws)

#let small(words, hue: grey) = text(6.5pt, hue, weight: "bold", tracking: 0.4pt, upper(words))
#let face(pixels, side) = box(
  radius: 4pt,
  clip: true,
  image(bytes(pixels), width: side, height: side, fit: "cover", alt: "Portrait"),
)
#let beside(pixels, side, body) = if pixels == none { body } else {
  grid(columns: (side, 1fr), gutter: 10pt, face(pixels, side), body)
}

#let part(title, hue, detail: none) = block(
  above: 13pt,
  sticky: true,
  width: 100%,
  stroke: (bottom: 1.2pt + hue),
  inset: (bottom: 4pt),
  {
    text(11pt, hue, weight: "bold", tracking: 1.2pt, upper(title))
    if detail != none { h(8pt) + text(11pt, detail) }
  },
)

#let tile(hue, name, value, under: none) = block(
  width: 100%,
  fill: tint(hue),
  radius: 3pt,
  inset: (x: 2pt, y: 5pt),
  breakable: false,
  align(center, stack(
    spacing: 4pt,
    small(name, hue: hue),
    text(13pt, weight: "bold", value),
    ..if under != none { (text(7.5pt, grey, under),) },
  )),
)
#let row(tiles) = grid(columns: (1fr,) * tiles.len(), gutter: 4pt, ..tiles)

// A box for each point, to mark in pencil. A track too long for that is given as a number.
#let boxes(hue, marked, count) = if count > 150 { str(marked) } else {
  for at in range(count) {
    let fill = if at < marked { hue }
    box(width: 6pt, height: 6pt, baseline: 0.3pt, radius: 1pt, stroke: 0.5pt + hue, fill: fill)
    if calc.rem(at, 5) == 4 { h(4pt) + sym.zws } else { h(1.5pt) + sym.wj }
  }
}

#let lists(hue, entries) = grid(
  columns: (62pt, 1fr),
  row-gutter: 6pt,
  column-gutter: 4pt,
  ..for (name, items) in entries {
    if items.len() > 0 {
      let body = if type(items) == array { items.join(text(grey)[~· ]) } else { items }
      (pad(top: 1.3pt, small(name, hue: hue)), body)
    }
  }
)

// Its limits and the other figures as tiles, and under them the points and injuries to mark.
#let health(hue, track, names, figures) = {
  let (points, injuries, ..limits) = names
  let values = if track != none { (track.threshold, track.capacity, track.limit) } else { () }
  let all = limits.zip(values.map(n => if n == none { "none" } else { str(n) })) + figures
  row(all.map(((name, value)) => tile(hue, name, value)))
  if track != none {
    let marks(marked, least) = (boxes(hue, marked, calc.max(marked, least)),)
    lists(hue, (
      (points, marks(track.points, track.capacity)),
      (injuries, marks(track.injuries, 5)),
    ))
  }
}

// Rows that read down each of three columns in turn.
#let in-columns(rows) = for batch in rows.chunks(60) {
  let depth = calc.ceil(batch.len() / 3)
  grid(columns: (1fr,) * 3, column-gutter: 14pt, ..batch.chunks(depth).map(column => grid(
    columns: (1fr, auto),
    inset: (y: 3pt),
    stroke: (bottom: hair),
    align: (left, right),
    ..column.map(((name, value)) => (name, pad(left: 4pt, strong(value)))).flatten(),
  )))
}

#beside(facts.portrait, 64pt, {
  grid(
    columns: (1fr, auto),
    gutter: 12pt,
    align: (bottom, right + bottom),
    text(if facts.name.len() > 40 { 14pt } else { 26pt }, weight: "bold", facts.name),
    small(facts.date),
  )
  text(9.5pt, grey, facts.standing)
  let brief = facts.profile.filter(((_, value)) => value.len() <= 60)
  if brief.len() > 0 {
    block(above: 9pt, brief.map(((key, value)) => box(small(key) + h(3pt) + value)).join([ #h(7pt)]))
  }
})

#let ego = facts.ego
#part("Ego", mind)
#row(ego.aptitudes.map(((name, score, check)) => tile(mind, name, str(score), under: "Check " + check)))
#in-columns(ego.skills.map(((name, specialization, rating)) => {
  (name + if specialization != "" { text(grey, " (" + specialization + ")") }, rating)
}))
#if ego.is_modified { text(7pt, grey)[After an arrow: with ware, traits, wounds and effects.] }
#health(
  mind,
  ego.track,
  ("Stress", "Traumas", "Trauma Threshold", "Lucidity", "Insanity Rating"),
  ego.figures,
)
#lists(mind, (
  ("Rep", ego.rep.filter(((_, n)) => n > 0).map(((network, n)) => box[#network *#n*])),
  ..ego.lists,
  ..facts.profile.filter(((_, value)) => value.len() > 60),
))

#let morph = facts.morph
#let pools = facts.pools.filter(pool => pool.last() > 0).map(((name, unspent, rating)) => {
  box[#name *#rating* #h(2pt) #boxes(flesh, rating - unspent, rating)]
})
#part("Morph", flesh, detail: if morph == none { "None" } else { morph.model })
#if morph == none { lists(flesh, (("Pools", pools),)) } else {
  let names = ("Damage", "Wounds", "Wound Threshold", "Durability", "Death Rating")
  beside(morph.portrait, 64pt, health(flesh, morph.track, names, morph.figures))
  lists(flesh, (("Pools", pools), ..morph.lists))
  if morph.weapons.len() > 0 {
    let heads = ("Weapon", "Base DV", "Modes", "Shots", "Range", "Notes")
    table(
      columns: (2.6fr, 1.1fr, 1.1fr, 0.7fr, 0.8fr, 4fr),
      inset: (left: 0pt, right: 4pt, y: 3pt),
      stroke: (_, _) => (bottom: hair),
      table.header(..heads.map(small.with(hue: flesh))),
      ..morph.weapons.map(((name, ..rest)) => (strong(name), ..rest)).flatten(),
    )
  }
}

#if facts.lists.any(((_, items)) => items.len() > 0) {
  part("In play", dark)
  lists(grey, facts.lists)
}

#if facts.notes != "" {
  part("Notes", dark)
  facts.notes
}

#let hues = (death: rgb("c2273d"), body: flesh, restore: flesh, beginning: dark)
#let timeline(lines) = grid(
  columns: (8em, 0pt, 1fr),
  inset: (y: 0.33em),
  grid.vline(x: 1, stroke: hair),
  ..for (date, passage, words) in lines {
    let hue = hues.at(passage, default: mind)
    let mark = place(dx: -0.3em, dy: 0.05em, circle(radius: 0.3em, fill: hue))
    let told = text(if passage == "death" { hue } else { dark }, words)
    (text(grey, date), mark, pad(left: 0.9em, told))
  }.map(grid.cell.with(breakable: false))
)

// A short record is kept together, in even columns. A long one fills each column in turn.
#part("Continuity record", dark)
#let record = facts.record
#if record.len() > 40 {
  set text(7pt)
  columns(3, gutter: 8pt, timeline(record))
} else if record.len() > 0 {
  let halves = record.chunks(calc.max(3, calc.ceil(record.len() / 2)))
  block(breakable: false, grid(columns: (1fr, 1fr), gutter: 14pt, ..halves.map(timeline)))
}
