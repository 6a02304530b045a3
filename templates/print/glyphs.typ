// Finds the characters that no font has. Typst gives no warning: it draws the same box for each of them.

#import "type.typ": reading

#set text(font: reading, top-edge: "bounds", bottom-edge: "bounds")
#context {
  let box-size = measure("\u{10FFFF}")
  [#metadata(json(bytes(sys.inputs.characters)).filter(each => measure(each) == box-size)) <missing>]
}
