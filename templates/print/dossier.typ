// A character: what play needs on the front, and the rest on the back.

#import "type.typ": *
#import "blocks.typ": boxes, chips, track-heading
#import "pages.typ": area, flowing, leaf, printed

#let data = json(bytes(sys.inputs.document))
#show: printed.with(data)

#let portrait-side = 33mm
#let tile-height = 15mm
#let vital-sides = (large: 18pt, round: 13pt, small: 10.5pt)
#let across-at-most = 6

#let portrait = clipped(portrait-side, portrait-side, if data.portrait != () {
  image(bytes(data.portrait), width: portrait-side, alt: "Portrait of " + data.title)
})

#let identity = {
  let length = data.name.clusters().len()
  let size = if length <= 16 { 27pt } else if length <= 40 { 18pt } else { 12pt }
  if length == 0 { block(height: 22pt, width: 100%, stroke: (bottom: hairline), capitals("Name")) } else {
    heading(level: 1, numeral(size: size, data.name))
  }
  block(above: 10pt, text(size: 10.5pt, data.subtitle))
}

#let tiles = layout(size => {
  let (gap, across) = (2mm, calc.clamp(data.tiles.len(), 1, across-at-most))
  let width = (size.width - gap * (across - 1)) / across
  let tile(stat) = clipped(width, tile-height, stack(spacing: 6pt, capitals(stat.label), numeral(size: 20pt, stat.value)))
  grid(columns: across, gutter: gap, ..data.tiles.map(tile))
})

// One box, so that a line that is too full passes on a whole track and never a part of one.
#let vital(each) = box({
  let is-track = each.kind == "Track"
  let body = if is-track { boxes(each, sides: vital-sides) } else { numeral(size: 22pt, each.value) }
  block(height: 12pt, track-heading(each))
  grid(columns: 2, align: horizon, block(height: vital-sides.large), body)
})

#let head = {
  grid(
    columns: (auto, 1fr),
    column-gutter: 5mm,
    portrait,
    {
      // The strut keeps the tiles level with the foot of the portrait.
      grid(columns: (0pt, 1fr), block(height: portrait-side - tile-height), pad(bottom: 8pt, identity))
      tiles
    },
  )
  let figures = data.vitals.filter(each => each.kind != "Chips")
  block(above: 15pt, width: 100%, par(leading: 10pt, figures.map(vital).join[#h(5pt, weak: true)#h(1fr) ]))
  for each in data.vitals.filter(each => each.kind == "Chips") {
    block(above: 15pt, width: 100%, inset: (bottom: 6pt), stroke: (bottom: hairline), chips(each))
  }
}

#context {
  let (width, height) = area(data.paper)
  // A point to spare, so that rounding cannot push a full leaf on to the next page.
  let front = leaf(data.front, data.jottings, width, height - measure(head, width: width).height - 1pt)
  let everything-behind = data.back + data.notes
  head
  if front == none { flowing(data.front + everything-behind, data.paper) } else {
    front
    pagebreak()
    let back = leaf(data.back, data.notes, width, height - 1pt)
    if back == none { flowing(everything-behind, data.paper) } else { back }
  }
}
