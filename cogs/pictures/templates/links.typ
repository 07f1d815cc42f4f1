#import "common.typ": *
#show: picture.with(facts.title, facts.tally)

#let count = facts.minds.len()
#let named = count <= 16 // More names than this can't be read on a phone.
#let hue = if facts.hub { calm } else { rgb("c58cf5") }
#let height = if count <= 2 { 44pt } else { calc.min(260pt, 70pt + 22pt * count) }
#let (across, up) = if not named { (122pt, 122pt) } else { (76pt, height / 2 - 16pt) }
#let middle = (width / 2, height / 2)

// Names stand in two columns, evenly spaced, so the ring runs down one side and up the other.
#let spot(at) = {
  if count == 1 and not facts.hub { return middle }
  let angle = 360deg * (at + 0.5) / count
  let (x, y) = (calc.sin(angle), -calc.cos(angle))
  if named {
    let half = calc.ceil(count / 2)
    let (side, level, of) = if at < half { (1, at, half) } else { (-1, count - 1 - at, count - half) }
    y = (2 * level + 1 - of) / calc.max(1, half - 1)
    if count <= 6 { y *= 0.8 }
    x = side * calc.sqrt(1 - 0.8 * y * y)
  }
  (width / 2 + across * x, height / 2 + up * y)
}

#block(width: width, height: height, {
  let weight = if named { 1.8pt } else { 0.6pt }
  let thread = hue.transparentize(if facts.links.len() > 600 { 88% } else { 35% })
  for (one, other) in facts.links {
    // In a crowd a link bows inwards, or one between neighbours would not show.
    let (from, to) = (spot(one), spot(other))
    let bow = if named { 0.15 } else { 0.35 }
    let bend = range(2).map(i => (from.at(i) + to.at(i)) / 2 * (1 - bow) + middle.at(i) * bow)
    place(curve(stroke: weight + thread, curve.move(from), curve.quad(bend, to)))
  }
  for (at, mind) in facts.minds.enumerate() {
    let (x, y) = spot(at)
    if facts.hub {
      let broken = (paint: alarm, thickness: weight, dash: "dashed")
      place(line(start: middle, end: (x, y), stroke: if mind.on { weight + thread } else { broken }))
    }
    let radius = if named { 7pt } else { calc.clamp(300pt / count / 1pt, 1, 5) * 1pt }
    let look = if mind.on { (fill: hue) } else { (fill: ground, stroke: weight + alarm) }
    dot(x, y, radius, ..look)
    if named {
      let (side, edge) = if x >= width / 2 { (left, x + 13pt) } else { (right, x - 13pt) }
      let room = if side == left { width - edge } else { edge }
      let note = if mind.note != "" { (text(12pt, if mind.on { faint } else { alarm }, mind.note),) }
      let label = (fitted(mind.name, room, weight: "bold"),) + note
      pin(edge, y, side: side, stack(spacing: 4pt, ..label))
    }
  }
  if facts.hub {
    dot(..middle, 15pt, fill: ground, stroke: 2pt + hue)
    dot(..middle, 7pt, fill: hue)
  }
})
