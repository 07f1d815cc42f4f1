// What the templates share. Facts are only ever shown as text, never evaluated.
#let facts = json(bytes(sys.inputs.facts))
#let sans = ("Liberation Sans", "Arial", "DejaVu Sans")

// A picture brings its own dark ground, so that it reads alike in both themes.
#let ground = rgb("14171f")
#let ink = rgb("eef1f6")
#let faint = rgb("9aa4b5")
#let ruling = rgb("2b3140")
#let calm = rgb("5fd4c0")
#let alarm = rgb("ff6b7a")
#let width = 368pt

// One line, cut with an ellipsis if it is wider than its room.
#let fitted(words, room, ..style) = context {
  let letters = words.replace(regex("\\s"), " ").clusters()
  let shown(count) = {
    let end = if count < letters.len() { "…" }
    text(..style, letters.slice(0, count).sum(default: "") + end)
  }
  let count = calc.min(letters.len(), 60)
  while count > 1 and measure(shown(count)).width > room { count -= 1 }
  box(width: measure(shown(count)).width + 0.1pt, shown(count))
}

// Puts its body with that side, or its middle, at a point.
#let pin(x, y, body, side: center) = {
  let back = if side == left { 0pt } else if side == right { 200pt } else { 100pt }
  place(dx: x - back, dy: y - 25pt, box(width: 200pt, height: 50pt, align(side + horizon, body)))
}

#let dot(x, y, radius, ..style) = {
  place(dx: x - radius, dy: y - radius, circle(radius: radius, ..style))
}

#let picture(title, tally, body) = {
  set page(width: width + 32pt, height: auto, margin: 16pt, fill: ground)
  set text(font: sans, size: 14pt, fill: ink)
  set block(spacing: 14pt)
  stack(spacing: 8pt, fitted(title, width, size: 18pt, weight: "bold"), text(13pt, faint, tally))
  body
}
