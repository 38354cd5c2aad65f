# What both scenes make their bodies and read their numbers with.

static func read(file_name: String) -> Dictionary:
	var file := File.new()
	file.open("res://" + file_name, File.READ)
	return parse_json(file.get_as_text())

static func vector_at(numbers: Array, index: int) -> Vector3:
	return Vector3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2])

static func box(size: Vector3) -> BoxShape:
	var shape := BoxShape.new()
	shape.extents = size / 2
	return shape

static func with_shape(body: PhysicsBody, shape: Shape) -> PhysicsBody:
	var collider := CollisionShape.new()
	collider.shape = shape
	body.add_child(collider)
	return body

# Godot multiplies the two frictions of a contact, where Romp takes the root of their product.
static func surface(friction: float) -> PhysicsMaterial:
	var material := PhysicsMaterial.new()
	material.friction = sqrt(friction)
	return material

static func ground(material: PhysicsMaterial) -> PhysicsBody:
	var body := StaticBody.new()
	body.physics_material_override = material
	body.translation.y = -0.5
	return with_shape(body, box(Vector3(400, 1, 400)))

static func awake(shape: Shape, centre: Vector3, mass: float, material: PhysicsMaterial) -> PhysicsBody:
	var body := RigidBody.new()
	body.can_sleep = false
	body.mass = mass
	body.physics_material_override = material
	body.translation = centre
	return with_shape(body, shape)
