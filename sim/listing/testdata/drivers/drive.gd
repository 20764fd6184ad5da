# Runs each listing on its frame times, and prints what it did.
extends SceneTree

const START = 1.2345
var line # the listing, the work, a count, and the times
var now
var frame
var events

func note(kind, value):
	if frame < int(line[2]):
		events.append("[%d,%d,%.9f]" % [frame, kind, value])

func draw(blend):
	note(1, blend)
	now += int(line[1]) / 1e9

func next_frame():
	frame += 1
	if frame == int(line[2]):
		return false
	now = START + int(line[3 + frame]) / 1e9 # Godot 3.2 reads a float in single precision
	return true

func wait(game, time):
	note(2, now + (time if time > 0.0 else 0.0) - START)
	game.running = next_frame()

func _init():
	var file = File.new()
	file.open("res://trials.txt", File.READ)
	var logs = PoolStringArray()
	for text in file.get_as_text().split("\n", false):
		line = Array(text.split(" "))
		now = START
		frame = -1
		events = []
		var game = load("res://game%s.gd" % line[0]).new()
		game.drive = self
		if game.has_method("run"):
			game.run()
		else:
			if game.has_method("_ready"):
				game._ready()
			while next_frame():
				game._process(0.0)
		game.free()
		logs.append("[" + PoolStringArray(events).join(",") + "]")
	print("[" + logs.join(",") + "]")
	quit()
