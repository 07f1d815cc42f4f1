#import "common.typ": *
#show: picture.with(str(facts.success) + "% to succeed", "The egos unite even on a failure")

// From a critical failure to a critical success.
#let hues = ("e8415a", "ff6b7a", "ff9470", "f5c065", "8fdcae", "5fd4c0", "55bfe0", "7fa8ff")
#let hue(bar) = rgb(hues.at(bar.rank + 4))
#let longest = calc.max(..facts.bars.map(bar => bar.chance))

#grid(
  columns: (auto, 1fr),
  column-gutter: 14pt,
  row-gutter: 14pt,
  align: horizon,
  ..for bar in facts.bars {
    (
      stack(spacing: 5pt, text(weight: "bold", bar.outcome), text(12pt, faint, bar.cost)),
      layout(room => stack(
        dir: ltr,
        spacing: 6pt,
        rect(
          width: calc.max(3pt, (room.width - 40pt) * bar.chance / longest),
          height: 20pt,
          radius: 3pt,
          fill: hue(bar),
        ),
        text(weight: "bold", fill: hue(bar), str(bar.chance) + "%"),
      )),
    )
  }
)
