"""Changes to sprawls. A plain function that takes an `Act` is a step that any action may reuse."""
