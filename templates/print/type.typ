// The faces, sizes and inks of every printed document.

#let reading = ("Fira Sans", "Noto Sans", "BIZ UDPGothic")
// Chakra Petch has four Greek letters, which would stand out in a Greek word.
#let display = ((name: "Chakra Petch", covers: regex("\P{Greek}")), ..reading)

// Nothing that must be read is lighter than `quiet`: a laser printer breaks pale type into dots.
#let quiet = luma(20%)
#let faint = luma(55%)
#let hairline = 0.4pt + faint
#let outline = 0.8pt + black
#let pitch = 7mm // of ruled lines: room for handwriting

#let bold = text.with(weight: 600)
#let small = text.with(size: 0.895em, fill: quiet)
#let numeral = text.with(font: display, weight: 600, size: 11pt)
#let capitals(words, size: 7.5pt) = text(font: display, weight: 600, size: size, tracking: 0.06em, upper(words))

// For pages that are mostly rules, and are looked things up in.
#let dense(body) = {
  set text(size: 8.2pt)
  set par(leading: 4.2pt)
  body
}

// A frame with the product's one clipped corner.
#let clipped(width, height, body) = block(width: width, height: height, {
  let cut = 7pt
  place(center + horizon, body)
  place(polygon(fill: white, (width - cut, -0.5pt), (width + 0.5pt, -0.5pt), (width + 0.5pt, cut)))
  place(polygon(stroke: outline, (0pt, 0pt), (width - cut, 0pt), (width, cut), (width, height), (0pt, height)))
})

#let ruled(count) = block(width: 100%, height: count * pitch, {
  for number in range(count) { place(dy: (number + 1) * pitch, line(length: 100%, stroke: hairline)) }
})
