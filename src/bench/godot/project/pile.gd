# The pile of pile.json. Making it isn't timed.
extends SceneTree

const Bodies := preload("bodies.gd")

var boxes := []
var ticks: int
var ticks_done := -1
var began: int

func _initialize() -> void:
	var pile := Bodies.read("pile.json")
	var shape := Bodies.box(Vector3.ONE)
	var material := Bodies.surface(0.5)
	ticks = pile.ticks
	root.add_child(Bodies.ground(material))
	for index in pile.positions.size() / 3:
		var centre := Bodies.vector_at(pile.positions, index) + Vector3(0, 0.5, 0)
		boxes.append(Bodies.awake(shape, centre, 1000, material))
		root.add_child(boxes.back())

func _iteration(_seconds: float) -> bool:
	ticks_done += 1
	if ticks_done == 0:
		began = OS.get_ticks_usec()
	elif ticks_done == ticks:
		report()
		quit()
	return false

func report() -> void:
	print("milliseconds ", (OS.get_ticks_usec() - began) / 1000.0 / ticks)
	var height := 0.0
	var awake := 0
	for box in boxes:
		height += box.translation.y / boxes.size()
		awake += 0 if box.sleeping else 1
	print("height ", height)
	print("awake ", awake)
