# Shows yard.scn, and prints what Romp's FrameClock does.
extends SceneTree

var warm_up := int(option("--warm-up="))
var frames := int(option("--time-frames="))
var shown := -1
var warmed_up: int

static func option(name: String) -> String:
	for word in OS.get_cmdline_args():
		if word.begins_with(name):
			return word.trim_prefix(name)
	return ""

func _initialize() -> void:
	root.add_child(load("res://yard.scn").instance())

func _idle(_seconds: float) -> bool:
	shown += 1
	if shown == 1:
		# Only this stream is never held back.
		printerr("first frame")
	elif shown == warm_up:
		warmed_up = OS.get_ticks_usec()
	elif shown == warm_up + frames:
		report()
		quit()
	return false

func report() -> void:
	print("milliseconds ", (OS.get_ticks_usec() - warmed_up) / 1000.0 / frames)
	print("triangles ", Performance.get_monitor(Performance.RENDER_VERTICES_IN_FRAME) / 3)
	if option("--screenshot="):
		var picture := root.get_texture().get_data()
		picture.flip_y()
		picture.convert(Image.FORMAT_RGB8)
		picture.save_png(option("--screenshot="))
