# Turns yard.json into yard.scn, as the editor would have saved it, so that reading JSON is no part
# of the time that Godot takes to start.
extends SceneTree

const Bodies := preload("bodies.gd")

var yard := Bodies.read("yard.json")
var scene := Spatial.new()
var paints := {}

func _initialize() -> void:
	add_view()
	var material := Bodies.surface(0.55)
	scene.add_child(Bodies.ground(material))
	var bodies := []
	for body in yard.bodies:
		var shape := Bodies.box(Bodies.vector_at(body.size, 0))
		bodies.append(Bodies.awake(shape, Bodies.vector_at(body.centre, 0), body.mass, material))
		scene.add_child(bodies.back())
	var meshes := []
	for mesh in yard.meshes:
		meshes.append(mesh_of(mesh))
	for instance in yard.instances:
		add_instance(instance, meshes[instance.mesh], scene if instance.body < 0 else bodies[instance.body])

	own_all_of(scene)
	var packed := PackedScene.new()
	packed.pack(scene)
	scene.free()
	quit(ResourceSaver.save("res://yard.scn", packed))

func add_view() -> void:
	var camera := Camera.new()
	camera.translation = Bodies.vector_at(yard.eye, 0)
	camera.transform = camera.transform.looking_at(Bodies.vector_at(yard.target, 0), Vector3.UP)
	camera.fov = yard.degrees
	camera.far = 1000
	camera.environment = Environment.new()
	camera.environment.background_mode = Environment.BG_COLOR
	camera.environment.background_color = Color(0.6, 0.8, 0.97)
	camera.environment.ambient_light_color = Color(0.68, 0.71, 0.74)
	scene.add_child(camera)

	var sun := DirectionalLight.new()
	sun.transform = Transform().looking_at(-Bodies.vector_at(yard.to_sun, 0), Vector3.UP)
	sun.light_color = Color(0.96, 0.91, 0.8)
	sun.shadow_enabled = true
	sun.directional_shadow_mode = DirectionalLight.SHADOW_PARALLEL_2_SPLITS
	sun.directional_shadow_split_1 = 0.4
	sun.directional_shadow_max_distance = yard.shadow_metres
	scene.add_child(sun)

	var lawn := MeshInstance.new()
	lawn.mesh = PlaneMesh.new()
	lawn.mesh.size = Vector2(1000, 1000)
	lawn.material_override = SpatialMaterial.new()
	lawn.material_override.albedo_color = Color(0.5, 0.71, 0.22)
	lawn.cast_shadow = GeometryInstance.SHADOW_CASTING_SETTING_OFF
	scene.add_child(lawn)

func mesh_of(parts: Array) -> ArrayMesh:
	var mesh := ArrayMesh.new()
	for part in parts:
		var points := PoolVector3Array()
		var normals := PoolVector3Array()
		var colours := PoolColorArray()
		var uvs := PoolVector2Array()
		for index in part.points.size() / 3:
			var colour := Bodies.vector_at(part.colours, index)
			points.append(Bodies.vector_at(part.points, index))
			normals.append(Bodies.vector_at(part.normals, index))
			colours.append(Color(colour.x, colour.y, colour.z))
			uvs.append(Vector2(part.uvs[2 * index], part.uvs[2 * index + 1]))
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = points
		arrays[Mesh.ARRAY_NORMAL] = normals
		arrays[Mesh.ARRAY_COLOR] = colours
		if part.picture >= 0:
			arrays[Mesh.ARRAY_TEX_UV] = uvs
		arrays[Mesh.ARRAY_INDEX] = PoolIntArray(part.indices)
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh

func texture_of(picture: Dictionary) -> ImageTexture:
	var image := Image.new()
	image.create_from_data(picture.width, picture.height, false, Image.FORMAT_RGBA8, PoolByteArray(picture.rgba))
	var texture := ImageTexture.new()
	texture.create_from_image(image)
	return texture

func paint_of(tint: Vector3, picture: int) -> SpatialMaterial:
	var key := str(tint, picture)
	if not paints.has(key):
		var paint := SpatialMaterial.new()
		if picture >= 0:
			paint.albedo_texture = texture_of(yard.pictures[picture])
		paint.albedo_color = Color(pow(tint.x, 0.4545), pow(tint.y, 0.4545), pow(tint.z, 0.4545))
		paint.vertex_color_use_as_albedo = true
		paint.vertex_color_is_srgb = true
		paint.roughness = 0.6
		paints[key] = paint
	return paints[key]

func add_instance(instance: Dictionary, mesh: ArrayMesh, parent: Spatial) -> void:
	var node := MeshInstance.new()
	var axes: Array = instance.axes
	node.mesh = mesh
	node.transform = Transform(Bodies.vector_at(axes, 0), Bodies.vector_at(axes, 1),
			Bodies.vector_at(axes, 2), Bodies.vector_at(axes, 3) - parent.translation)
	for part in mesh.get_surface_count():
		var picture: int = yard.meshes[instance.mesh][part].picture
		node.set_surface_material(part, paint_of(Bodies.vector_at(instance.tint, 0), picture))
	node.cast_shadow = (GeometryInstance.SHADOW_CASTING_SETTING_SHADOWS_ONLY if instance.casts
			else GeometryInstance.SHADOW_CASTING_SETTING_OFF)
	parent.add_child(node)

func own_all_of(node: Node) -> void:
	for child in node.get_children():
		child.owner = scene
		own_all_of(child)
