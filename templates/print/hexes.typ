// A map of flat-topped hexes. Each has its number, and its name if that fits.

#import "type.typ": *

#let largest-radius = 16mm
#let tallest = 130mm
#let half-height = calc.sqrt(3) / 2 // of a hex, in radii

#let hex(cell, radius) = {
  let (width, height) = (2 * radius, 2 * half-height * radius)
  let corners = range(6).map(turn => (radius * (1 + calc.cos(turn * 60deg) * 0.96), height / 2 + radius * calc.sin(turn * 60deg) * 0.96))
  let number = numeral(size: calc.min(11pt, radius * 0.7), cell.number)
  let words = block(width: radius * 1.45, number + block(above: 4pt, bold(size: 7.5pt, cell.name)))
  let longest-word = calc.max(0pt, ..cell.name.split().map(word => measure(bold(size: 7.5pt, word)).width))
  let fits = longest-word <= radius * 1.45 and measure(words).height <= height * 0.7
  block(width: width, height: height, {
    set par(leading: 3pt)
    place(polygon(stroke: (thickness: 0.8pt, dash: if cell.dashed { "dashed" }), ..corners))
    place(center + horizon, if fits { words } else { number })
  })
}

// `across` counts columns from the left, and `down` half hexes from the top.
#let hexes(map) = layout(size => {
  let wide = 1.5 * calc.max(..map.cells.map(cell => cell.across)) + 2
  let tall = half-height * (calc.max(..map.cells.map(cell => cell.down)) + 2)
  let radius = calc.min(largest-radius, size.width / wide, tallest / tall)
  let indent = (size.width - wide * radius) / 2
  block(width: 100%, height: tall * radius, breakable: false, for cell in map.cells {
    place(dx: indent + 1.5 * radius * cell.across, dy: half-height * radius * cell.down, hex(cell, radius))
  })
})
