// Cards to cut out, two abreast.

#import "type.typ": *
#import "blocks.typ": draw
#import "pages.typ": area, masthead

#let inset = 4mm
#let cut-here = (paint: quiet, thickness: 0.5pt, dash: "dashed")

#let card(data) = {
  block(width: 100%, sticky: true, inset: (bottom: 5pt), stroke: (bottom: 1.1pt), {
    heading(level: 2, numeral(size: 13pt, data.title))
    if data.aside != "" { block(above: 5pt, small(data.aside)) }
  })
  for each in data.blocks { block(above: 8pt, width: 100%, draw(each)) }
}

#let cards(data, paper) = context {
  let (width, height) = area(paper)
  block(below: 10pt, sticky: true, masthead(data.name, data.subtitle))
  for pair in data.cards.map(card).chunks(2) {
    let row = grid(columns: (width / 2,) * pair.len(), inset: inset, stroke: cut-here, ..pair)
    block(breakable: measure(row).height > height * 0.8, row)
  }
}
