#import "common.typ": *
#show: picture.with(facts.name, facts.tally)

#let count = facts.lines.len()
#let named = count <= 16 // More names than this can't be read on a phone.
#let pitch = if named { calc.min(30pt, 270pt / count) } else { 220pt / count }
#let height = pitch * count
#let (left-edge, right-edge) = if named { (112pt, width - 46pt) } else { (14pt, width - 14pt) }
#let x-of(share) = left-edge + (right-edge - left-edge) * share
#let y-of(at) = pitch * (at + 0.5)

// One for each row of the merging table, gentlest first.
#let hues = ("5fd4c0", "b5dc6e", "f5c065", "ff9470", "ff5f7e").map(rgb)
#let hue(strand) = if strand.row == none { ink } else { hues.at(strand.row) }
#let chip(row) = box(
  width: 34pt,
  height: 15pt,
  radius: 4pt,
  fill: hues.at(row),
  align(center + horizon, text(12pt, ground, weight: "bold", facts.rows.at(row).modifier)),
)

#block(width: width, height: height + 18pt, {
  for (share, label) in facts.marks {
    place(line(start: (x-of(share), 0pt), end: (x-of(share), height + 4pt), stroke: ruling))
    pin(x-of(share), height + 14pt, text(12pt, faint, label))
  }
  let weight = if named { 2.5pt } else { calc.clamp(pitch / 1pt * 0.55, 0.4, 2.5) * 1pt }
  // Last first, so that a parent's line lies over the stems of its forks.
  for (at, strand) in facts.lines.enumerate().rev() {
    let (x, y) = (x-of(strand.start), y-of(at))
    let dash = if strand.stored { (weight, 2 * weight) }
    let stroke = (paint: hue(strand), thickness: weight, dash: dash, cap: "round")
    let turn = if strand.parent == none { 0pt } else { calc.min(7pt, pitch / 2, right-edge - x) }
    if strand.parent != none {
      let stem = (paint: hue(strand), thickness: weight / if named { 2 } else { 5 })
      let top = (x, y-of(strand.parent))
      let elbow = curve.quad((x, y), (x + turn, y))
      place(curve(stroke: stem, curve.move(top), curve.line((x, y - turn)), elbow))
    }
    place(line(start: (x + turn, y), end: (right-edge, y), stroke: stroke))
    if named {
      let lead = (paint: ruling, dash: "dotted")
      place(line(start: (left-edge, y), end: (calc.max(left-edge, x - 4pt), y), stroke: lead))
      let look = if strand.stored { (fill: ground) } else { (fill: hue(strand)) }
      dot(right-edge, y, 4pt, stroke: 1.5pt + hue(strand), ..look)
      let folded = if strand.folded > 0 { text(12pt, faint, " +" + str(strand.folded)) }
      let room = left-edge - if folded == none { 8pt } else { 32pt }
      pin(0pt, y, side: left, fitted(strand.name, room, weight: "bold") + folded)
      if strand.row != none { pin(width, y, side: right, chip(strand.row)) }
    }
  }
})

#set text(12pt, faint)
#let key = for (at, row) in facts.rows.enumerate() {
  if row.forks > 0 {
    (chip(at), text(ink, row.span), row.loss, str(row.forks) + if row.forks > 1 [ forks] else [ fork])
  }
}
#if key != none {
  grid(
    columns: (auto, auto, 1fr, auto),
    column-gutter: 9pt,
    row-gutter: 3pt,
    align: (horizon, horizon, horizon, right + horizon),
    ..key,
  )
}
#let notes = (
  if facts.lines.any(strand => strand.stored) [Dotted: not running],
  if named and facts.lines.any(strand => strand.folded > 0) [\+1: a fork merged or deleted],
).filter(note => note != none)
#notes.join[ · ]
