---@meta
-- Made by `romp api --luals`.

---@alias Thing integer
---@alias Joint integer

---@class Vec
---@field x number
---@field y number
---@field z number
---@field length fun(self: Vec): number
---@field normalized fun(self: Vec): Vec
---@field dot fun(self: Vec, other: Vec): number
---@field cross fun(self: Vec, other: Vec): Vec
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(Vec|number): Vec
---@operator div(number): Vec
---@operator unm: Vec

---The thing that this script belongs to. It is nil in a level's script and a tool's.
---@type Thing
me = nil

---The one table that all scripts can see.
---@type table
shared = {}

---A thing was clicked or tapped.
---@class ClickedEvent
---@field thing Thing
---@field point Vec
---@field block string
---@field player integer

---A swung tool met a thing. `by` is the tool, whose recipe says what the hit does.
---@class HitEvent
---@field target Thing
---@field by string
---@field point Vec
---@field push Vec
---@field block string
---@field player integer

---A thing and an `other`, which is nil for the lawn, have just met at this `speed`.
---@class TouchedEvent
---@field thing Thing
---@field other Thing
---@field point Vec
---@field speed number
---@field normal Vec
---@field block string

---An `other` came into a zone, or into a thing that is a trigger.
---@class EnteredEvent
---@field thing Thing
---@field other Thing
---@field block string

---An `other` went out of one, or was removed inside it.
---@class LeftEvent
---@field thing Thing
---@field other Thing
---@field block string

---A button, or `play.switch` in the recipe of an `other`, switched a thing.
---@class SwitchedEvent
---@field thing Thing
---@field other Thing
---@field block string

---A creature fell, from any cause.
---@class FellOverEvent
---@field thing Thing
---@field block string

---A creature that was down is on its feet again.
---@class StoodUpEvent
---@field thing Thing
---@field block string

---A thing was put down, loaded, or brought back by undo. `play.spawn` doesn't count.
---@class PlacedEvent
---@field thing Thing
---@field point Vec
---@field block string

---A tool was tapped on a thing, or drawn from it to an `other`. Nil is the lawn. What its hooks do at once is saved, and is one step of undo.
---@class UsedEvent
---@field thing Thing
---@field point Vec
---@field normal Vec
---@field other Thing
---@field otherPoint Vec
---@field by string
---@field player integer

---A prop broke, for the first time. The `other` is what hit it, at this `speed`.
---@class BrokeEvent
---@field thing Thing
---@field other Thing
---@field point Vec
---@field speed number
---@field block string

---The same for each dent in metal.
---@class DentedEvent
---@field thing Thing
---@field other Thing
---@field point Vec
---@field speed number
---@field block string

---A prop or a creature began to burn.
---@class CaughtFireEvent
---@field thing Thing
---@field point Vec
---@field block string

---A prop has burnt down to ash.
---@class BurntOutEvent
---@field thing Thing
---@field point Vec
---@field block string

---A prop has melted down to a puddle.
---@class MeltedEvent
---@field thing Thing
---@field point Vec
---@field block string

---A thing fell into the sea or a pond.
---@class SplashedEvent
---@field thing Thing
---@field point Vec
---@field speed number
---@field block string

---A `rider` sat down on a thing's seat.
---@class GotOnEvent
---@field thing Thing
---@field rider Thing
---@field block string

---A `rider` left it, or was thrown.
---@class GotOffEvent
---@field thing Thing
---@field rider Thing
---@field block string

---A creature has noticed `what`.
---@class SpottedEvent
---@field who Thing
---@field what Thing

---A creature hasn't seen `what` for 3 s.
---@class LostSightEvent
---@field who Thing
---@field what Thing

---A creature heard a noise.
---@class HeardEvent
---@field who Thing
---@field where Vec
---@field by Thing

---`what` was thrown or flung within 40 m of a creature that isn't busy with an order.
---@class SawThrowEvent
---@field who Thing
---@field what Thing

---A creature began to flee.
---@class ScaredEvent
---@field who Thing
---@field of Thing

---A creature stopped fleeing.
---@class CalmedEvent
---@field who Thing

---A creature has its `target` in reach. Any harm is up to you.
---@class AttacksEvent
---@field who Thing
---@field target Thing

---A creature has done a `moveTo`, a `goTo`, a `fetch` or a `bring`.
---@class ArrivedEvent
---@field who Thing
---@field at Vec
---@field thing Thing

---A `nav.moveTo` has ended for a `reason`: "no way", "too far", "nowhere to stand", "off the map" or "stuck".
---@class FailedEvent
---@field who Thing
---@field at Vec
---@field reason string

---A creature has begun another action.
---@class StartsDoingEvent
---@field who Thing
---@field action string

---A button or a stepper was pressed. `step` is -1 or 1 for a stepper, and 0 for a button.
---@class PanelPressedEvent
---@field row string
---@field step number
---@field player integer

---A thing's clip has come to a mark that `models.event` made. One that doesn't loop has a last mark called "end".
---@class AnimEventEvent
---@field instance Thing
---@field clip string
---@field name string

---Like Touched, but once for the pair, and at most 32 times a tick.
---@class ContactEvent
---@field a Thing
---@field b Thing
---@field speed number
---@field materialA string
---@field materialB string
---@field pos Vec

---The level has started as a round.
---@class BeganEvent

---`game.win` ended it.
---@class WonEvent
---@field words string

---`game.lose`, the last life or the clock ended it.
---@class LostEvent
---@field words string

---It was lost at this `point`.
---@class LifeLostEvent
---@field point Vec
---@field player integer

---The countdown has reached 0.
---@class TimeUpEvent

---One of the game's actions went down.
---@class ActionEvent
---@field action string
---@field player integer

---It came up again.
---@class ActionEndedEvent
---@field action string
---@field player integer

---One that doesn't repeat has come to its end.
---@class TweenDoneEvent
---@field tween integer
---@field thing Thing

---A cutscene has come to an event key.
---@class CutsceneEventEvent
---@field cutscene string
---@field name string

---A cutscene's prompt was pressed in time, which is `ok`, or ran out.
---@class PromptAnsweredEvent
---@field cutscene string
---@field name string
---@field ok boolean

---It ran to its end, or was skipped.
---@class CutsceneEndedEvent
---@field cutscene string

---A button was pressed. `index` is its place in a list, or nil.
---@class UiPressedEvent
---@field screen string
---@field id string
---@field index integer
---@field player integer

---A slider or a check has a new `value`, from 0 to 1.
---@class UiChangedEvent
---@field screen string
---@field id string
---@field index integer
---@field value number
---@field player integer

---The player has finished typing in a field.
---@class UiTypedEvent
---@field screen string
---@field id string
---@field index integer
---@field text string
---@field player integer

---What was dragged `from` one widget was dropped on one that accepts it.
---@class UiDroppedEvent
---@field screen string
---@field id string
---@field index integer
---@field from string
---@field fromIndex integer
---@field player integer

---Esc or B has closed a screen that `closes`.
---@class UiBackEvent
---@field screen string
---@field player integer

---On this machine or over a network.
---@class PlayerJoinedEvent
---@field name string
---@field player integer

---Their walker has gone already.
---@class PlayerLeftEvent
---@field name string
---@field player integer

---A line of chat. `player` is nil for `net.say`.
---@class ChatEvent
---@field text string
---@field player integer

---From `net.send`, or from a player who typed such a line as `/vote 3` in the chat.
---@class MessageEvent
---@field name string
---@field value any
---@field player integer

play = {}

---Adds `points`, or 1, to the score. They may be negative.
---@param points? number
---@return number score
function play.addScore(points) end

---Shows any value for 4 seconds, cut to 160 bytes. In a recipe, its thing says it.
---@param text any
function play.say(text) end

---Plays a sound at `pos`, or by the player. One that isn't known is "wood".
---@param name? string|"bonk"|"wood"|"stone"|"metal"|"glass"|"rubber"|"dirt"|"plastic"|"boing"|"spring"|"click"|"coin"|"fanfare"|"burst"|"fizz"|"boom"|"creak"|"whirr"|"splat"|"whoosh"|"pop"|"cheer"|"bark"|"baa"|"moo"|"oink"|"neigh"|"cluck"|"chitter"|"squeak"|"whistle"|"crack"|"crumble"|"shatter"|"smash"|"clang"|"bang"|"ignite"|"crackle"|"sizzle"|"sigh"|"ding"|"splash"|"glug"|"putt"|"bell"|"knock"|"clap"|"snap"|"buzz"
---@param pos? Vec
function play.sound(name, pos) end

---Starts an animation of a thing's model. With no name, it is still.
---@param thing Thing
---@param name? string|"bounce"|"press"|"fire"|"spin"|"stop"|"cheer"|"fizz"|"ring"
---@return boolean ok
function play.animate(thing, name) end

light = {}

---Makes a thing shine, with a `brightness` from 0, which is off, to 10. "warm" is lamplight.
---@param thing Thing
---@param brightness number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return boolean ok
function light.set(thing, brightness, colour) end

---The score, which starts at 0.
---@return number score
function play.score() end

fx = {}

---Shows a burst at `pos`, `size` times as big as usual. With no `colour` or `direction`, it takes the paint of `thing` and the way that faces.
---@param name string|"sparkle"|"confetti"|"puff"|"cloud"|"blast"|"splash"|"plunge"|"wake"|"chuff"|"ripple"|"wind"|"stars"|"fire"|"flames"|"smoke"|"steam"|"sparks"|"embers"|"glow"|"dust"|"ash"|"chips"|"glints"|"muzzle"|"drips"
---@param pos Vec
---@param thing? Thing
---@param size? number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@param direction? Vec
function fx.play(name, pos, thing, size, colour, direction) end

---Keeps an effect going until it is stopped, or its script or `thing` goes. It moves with `thing`, and with no `pos` comes from all over it. Nil past 256.
---@param name string|"sparkle"|"confetti"|"puff"|"cloud"|"blast"|"splash"|"plunge"|"wake"|"chuff"|"ripple"|"wind"|"stars"|"fire"|"flames"|"smoke"|"steam"|"sparks"|"embers"|"glow"|"dust"|"ash"|"chips"|"glints"|"muzzle"|"drips"
---@param pos? Vec
---@param thing? Thing
---@param size? number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@param direction? Vec
---@return integer emitter
function fx.start(name, pos, thing, size, colour, direction) end

---False if it has stopped.
---@param emitter integer
---@param pos Vec
---@return boolean ok
function fx.move(emitter, pos) end

---The particles that are out live their lives.
---@param emitter integer
---@return boolean ok
function fx.stop(emitter) end

---Sets the world's wind, up to 30 m/s along each axis, and gives it. With no `velocity` it only gives it.
---@param velocity? Vec
---@return Vec wind
function fx.wind(velocity) end

---Adds an effect, or stands in for the one with that `id`, while its script runs. See [Effects](effects.md#defining-one) for the keys.
---@param effect table
function fx.define(effect) end

---How many emitters are running.
---@return integer count
function fx.count() end

---A list of their ids.
---@return any ids
function fx.names() end

decal = {}

---Leaves a mark `size` metres across on the lawn under `pos`, or on `thing` where it faces `normal`. Past 256, or 24 on one thing, the oldest goes.
---@param name string|"scorch"|"bullet"|"crack"|"splat"
---@param pos Vec
---@param normal? Vec
---@param size? number
---@param thing? Thing
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return integer mark
function decal.place(name, pos, normal, size, thing, colour) end

---False if it has gone.
---@param mark integer
---@return boolean ok
function decal.remove(mark) end

---Whoever left them.
function decal.clear() end

sprite = {}

---Shows a picture `size` metres high that faces the camera, until its script or `thing` goes. It moves with `thing`, and with no `pos` floats above it. Nil past 256.
---@param name string|"star"|"heart"|"arrow"|"dot"|"ring"|"cross"|"tick"|"drop"
---@param pos? Vec
---@param thing? Thing
---@param size? number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return integer sprite
function sprite.picture(name, pos, thing, size, colour) end

---The same for one line of up to 40 bytes.
---@param text any
---@param pos? Vec
---@param thing? Thing
---@param size? number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return integer sprite
function sprite.words(text, pos, thing, size, colour) end

---False if it has gone.
---@param sprite integer
---@param pos Vec
---@return boolean ok
function sprite.move(sprite, pos) end

---False if it has gone.
---@param sprite integer
---@return boolean ok
function sprite.remove(sprite) end

---How many marks there are.
---@return integer count
function decal.count() end

---A list of their names.
---@return any names
function decal.textures() end

---How many sprites there are.
---@return integer count
function sprite.count() end

mood = {}

---Blends to a [mood](light.md#moods) over `seconds`, or 2. It takes over from the clock and from the level's own sun. A name that isn't known is a warning, and changes nothing.
---@param name string|"morning"|"noon"|"clear_day"|"golden_hour"|"cinematic"|"sunset"|"dusk"|"night"|"arena_night"|"cave"|"overcast"|"misty_morning"|"stormy"|"playful"|"studio"
---@param seconds? number
---@return boolean ok
function mood.set(name, seconds) end

---From 0 to 1, with the clouds to match. With no `amount`, the mood decides.
---@param amount? number
---@param seconds? number
function mood.setRain(amount, seconds) end

---Fog starts `near` metres from the eye, and hides everything past `far`, in the colour of the horizon or in `colour`. A bad range is an error, and changes nothing.
---@param near number
---@param far number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@param seconds? number
function mood.setFog(near, far, colour, seconds) end

---Leaves only the mood's own.
---@param seconds? number
function mood.clearFog(seconds) end

clock = {}

---From now on the sky follows the clock, from 0 to 24. It takes over from the mood and from the level's own sun.
---@param hour number
---@param seconds? number
function clock.set(hour, seconds) end

---Runs the clock, from 9 if it has no hour. A day takes `length` seconds, or 240.
---@param length? number
function clock.start(length) end

---The clock stands still.
function clock.pause() end

---The sky follows the mood again.
---@param seconds? number
function clock.stop(seconds) end

---Its name, which is empty for none. While the clock rules, the one that is nearest to the hour.
---@return string name
function mood.current() end

---A list of their names.
---@return any names
function mood.list() end

---How hard it rains, or is about to.
---@return number amount
function mood.rain() end

---From 0 to 24, or nil while a mood rules.
---@return number hour
function clock.time() end

---Whether the sun is up, or for a mood, whether it has no stars.
---@return boolean yes
function clock.isDay() end

sound = {}

---Plays a sound at `pos`, in `thing` or at the ears. It moves with `thing`. `volume` is from 0 to 1, and `pitch` from 0.25 to 4 times its own.
---@param name string|"bonk"|"wood"|"stone"|"metal"|"glass"|"rubber"|"dirt"|"plastic"|"boing"|"spring"|"click"|"coin"|"fanfare"|"burst"|"fizz"|"boom"|"creak"|"whirr"|"splat"|"whoosh"|"pop"|"cheer"|"bark"|"baa"|"moo"|"oink"|"neigh"|"cluck"|"chitter"|"squeak"|"whistle"|"crack"|"crumble"|"shatter"|"smash"|"clang"|"bang"|"ignite"|"crackle"|"sizzle"|"sigh"|"ding"|"splash"|"glug"|"putt"|"bell"|"knock"|"clap"|"snap"|"buzz"
---@param pos? Vec
---@param thing? Thing
---@param volume? number
---@param pitch? number
function sound.play(name, pos, thing, volume, pitch) end

---The same, round and round until it is stopped, or its script or `thing` goes. Nil past 64.
---@param name string|"buzz"|"putt"|"glug"|"crackle"|"sizzle"
---@param pos? Vec
---@param thing? Thing
---@param volume? number
---@param pitch? number
---@return integer loop
function sound.loop(name, pos, thing, volume, pitch) end

---Changes what is given of a loop. False if it has stopped.
---@param loop integer
---@param volume? number
---@param pitch? number
---@param pos? Vec
---@return boolean ok
function sound.change(loop, volume, pitch, pos) end

---False if it has stopped already.
---@param loop integer
---@return boolean ok
function sound.stop(loop) end

---Puts the ears at `pos`, or on `thing`. With neither, they go back to the walking player or the camera.
---@param pos? Vec
---@param thing? Thing
function sound.listenFrom(pos, thing) end

---Plays the [pings](sound.md#pings) that the player can ask for.
function sound.ping() end

---From 0 to 1, on top of the player's own.
---@param bus string|"effects"|"voices"|"ambience"|"music"
---@param volume number
function sound.setVolume(bus, volume) end

---Turns a bus down to `volume` times its own, for some `seconds`.
---@param bus string|"effects"|"voices"|"ambience"|"music"
---@param volume number
---@param seconds number
function sound.duck(bus, volume, seconds) end

---From 0 to 1. With no `volume`, the mood decides.
---@param name string|"birds"|"breeze"|"crickets"|"rain"|"thunder"|"drips"|"crowd"
---@param volume? number
function sound.setAmbience(name, volume) end

---Turns one of the [effects](sound.md#switches) on or off. With no `on`, it is as usual.
---@param effect string|"reverb"|"walls"|"doors"|"doppler"|"footsteps"|"rolling"|"ducking"|"headphones"|"marks"|"pings"
---@param on? boolean
function sound.setEffect(effect, on) end

---Starts a [recording](sound.md#recording), or stops and saves it.
---@param on boolean
function sound.record(on) end

---As `sound.setVolume` left it.
---@param bus string|"effects"|"voices"|"ambience"|"music"
---@return number volume
function sound.volume(bus) end

---As scripts have left it, whatever the player's settings say.
---@param effect string|"reverb"|"walls"|"doors"|"doppler"|"footsteps"|"rolling"|"ducking"|"headphones"|"marks"|"pings"
---@return boolean yes
function sound.effect(effect) end

---Where sounds are heard from.
---@return Vec pos
function sound.ears() end

---Of the space round `pos` or the ears: the seconds that a sound takes to die away, its size in metres, and from 0 to 1 how much its surfaces absorb and how shut in it is.
---@param pos? Vec
---@return number decay
---@return number size
---@return number softness
---@return number enclosure
function sound.room(pos) end

---Whether a sound at `pos` gets to `to` or the ears "straight", "through" or "round", how much of it and of its treble is left, where it seems to be, and what the wall is made of.
---@param pos Vec
---@param to? Vec
---@return string way
---@return number volume
---@return number treble
---@return Vec from
---@return string wall
function sound.path(pos, to) end

---"wall", "drop" or, past 10 m, "open", for someone who stands at `pos`.
---@param pos Vec
---@param direction Vec
---@return string kind
---@return number distance
function sound.probe(pos, direction) end

---Makes a thing with its bottom centre at `pos`, turned by `yaw` degrees. Gives nil for an unknown block, a tool, or past the limit of 200 for one script.
---@param block string
---@param pos? Vec
---@param yaw? number
---@return Thing thing
function play.spawn(block, pos, yaw) end

---Removes a thing, once this tick's scripts have run.
---@param thing Thing
---@return boolean ok
function play.remove(thing) end

---Paints a thing a named colour or "#rrggbb". With no colour, it has its own again.
---@param thing Thing
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return boolean ok
function play.paint(thing, colour) end

---Makes a prop from 0.05 to 20 times its block's size. Creatures stay as they are.
---@param thing Thing
---@param size number
---@return boolean ok
function play.resize(thing, size) end

---Saves a thing's paint and size in the level, as one step of undo. False in a round, and for a thing that only play has made.
---@param thing Thing
---@return boolean ok
function play.keep(thing) end

---Switches a thing as a button does: it hears Switched.
---@param thing Thing
---@return boolean ok
function play.switch(thing) end

---Makes an invisible box that raises Entered and Left. It can be moved and removed like any thing.
---@param pos Vec
---@param size Vec
---@return Thing zone
function play.zone(pos, size) end

---The bottom centre of a thing, or nil if it has gone.
---@param thing Thing
---@return Vec pos
function play.position(thing) end

---The way that a thing faces, one metre long.
---@param thing Thing
---@return Vec direction
function play.facing(thing) end

---The things within `radius` metres of `pos`, nearest first and leaving out `me`. With `block`, only those.
---@param pos Vec
---@param radius number
---@param block? string
---@return Thing[] things
function play.nearby(pos, radius, block) end

---The id of a thing's block, such as "crate", or nil if it has gone.
---@param thing Thing
---@return string block
function play.blockOf(thing) end

---"standing", "staggering", "down" or "getting_up" for a creature, "whole", "broken", "burning", "burnt", "melting" or "melted" for a prop, or nil if it has gone.
---@param thing Thing
---@return string state
function play.state(thing) end

---The colour that a thing has been painted, or nil.
---@param thing Thing
---@return string colour
function play.paintOf(thing) end

---Red for 1, orange for 2, and so on round and round the rainbow.
---@param place integer
---@return string colour
function play.rainbow(place) end

---A list of `{ id, label, kind }` for the palette's blocks. A kind is "character", "animal", "prop" or "tool".
---@return table blocks
function play.blocks() end

block = {}

---Says what a block is: its picture, body and material. It begins the block's file.
---@param definition table
function block.define(definition) end

---A creature goes along at `velocity`, up to 20 m/s, until it is told otherwise. With none it stops, and one with a mind does as it likes again.
---@param thing Thing
---@param velocity? Vec
---@return boolean ok
function play.walk(thing, velocity) end

---Makes a creature keep to one gait at any speed, until it is set to "auto". False for one that its legs can't do.
---@param thing Thing
---@param gait? string|"auto"|"walk"|"run"|"trot"|"gallop"|"pace"|"canter"|"bound"|"wave"|"tripod"|"pronk"
---@return boolean ok
function play.setGait(thing, gait) end

---The gait that a creature is in.
---@param thing Thing
---@return string gait
function play.gait(thing) end

---A creature goes limp, with a `push` of up to 20 m/s at `point`. A person lies until they are stood up, and an animal for 5 s. False if it isn't a creature, or is already down.
---@param thing Thing
---@param push? Vec
---@param point? Vec
---@return boolean fell
function play.ragdoll(thing, push, point) end

---Shoves a creature, which steps to catch itself. Its muscles weaken round `point`. From 4 m/s it falls, and gets up by itself.
---@param thing Thing
---@param push? Vec
---@param point? Vec
---@return boolean ok
function play.stagger(thing, push, point) end

---Someone who is down gets up, once they have landed.
---@param thing Thing
---@return boolean ok
function play.standUp(thing) end

---A person sits down on a thing. False unless they are on their feet, and its block has a `seat` that is free.
---@param person Thing
---@param thing Thing
---@return boolean ok
function play.ride(person, thing) end

---A rider gets down, and stands beside it.
---@param person Thing
---@return boolean ok
function play.getOff(person) end

---Whoever sits on a thing, or nil.
---@param thing Thing
---@return Thing person
function play.rider(thing) end

---Swings the bat at a thing. When it lands, it raises Hit.
---@param thing Thing
---@return boolean ok
function play.swing(thing) end

---Someone's eyes follow a thing or a Vec, or with neither, the camera.
---@param thing Thing
---@param at? any
---@return boolean ok
function play.lookAt(thing, at) end

---Someone looks straight ahead.
---@param thing Thing
---@return boolean ok
function play.lookAway(thing) end

---Whether a thing is a person.
---@param thing Thing
---@return boolean yes
function play.isPerson(thing) end

---Whether a thing is a person or an animal.
---@param thing Thing
---@return boolean yes
function play.isCreature(thing) end

---Whether someone is lying limp.
---@param thing Thing
---@return boolean yes
function play.isDown(thing) end

ai = {}

---A creature starts to think and feel as that species does. False for an unknown species, for a prop, and for the walking player.
---@param thing Thing
---@param species? string|"sheep"|"cow"|"pig"|"horse"|"chicken"|"goose"|"cat"|"dog"|"fox"|"farmer"|"spider"|"beetle"
---@return boolean ok
function ai.add(thing, species) end

---Sets a trait of its temperament, from 0 to 1.
---@param thing Thing
---@param trait string|"boldness"|"curiosity"|"aggression"|"sociability"
---@param value? number
function ai.setMood(thing, trait, value) end

---How it feels about every one of a species or a block, or about "you", a loud "noise", or "anyone" of another species. One that is friendly to you follows you.
---@param thing Thing
---@param kind string|"you"|"noise"|"anyone"|"person"|"ball"|"sheep"|"cow"|"pig"|"horse"|"chicken"|"goose"|"cat"|"dog"|"fox"|"farmer"|"spider"|"beetle"
---@param attitude? string|"friendly"|"curious"|"fear"|"hostile"|"hunt"|"ignore"
function ai.feelAbout(thing, kind, attitude) end

---How it feels about one other thing, whatever that is.
---@param thing Thing
---@param other Thing
---@param attitude? string|"friendly"|"curious"|"fear"|"hostile"|"hunt"|"ignore"
function ai.feel(thing, other, attitude) end

---It stands still, and `play.walk` works on it again. False if it had no mind.
---@param thing Thing
---@return boolean ok
function ai.remove(thing) end

---Those on different teams fight. 0 is no team.
---@param thing Thing
---@param team? integer
function ai.setTeam(thing, team) end

---From 0 to 1, which is worst. False with no mind, or for an unknown need.
---@param thing Thing
---@param need string|"hunger"|"thirst"|"tiredness"
---@param value? number
---@return boolean ok
function ai.setNeed(thing, need, value) end

---From 0 to 1, or nil with no mind.
---@param thing Thing
---@param need string|"hunger"|"thirst"|"tiredness"
---@return number value
function ai.need(thing, need) end

---The name of its action, or nil with no mind.
---@param thing Thing
---@return string action
function ai.doing(thing) end

---Whether it has seen `other` in the last 3 s.
---@param thing Thing
---@param other Thing
---@return boolean knows
function ai.knows(thing, other) end

---A number of your own that its lessons can go by. False with no mind, or for a 17th name.
---@param thing Thing
---@param name string
---@param value? number
---@return boolean ok
function ai.setInput(thing, name, value) end

---Notes for its species that this is the action for the needs, concerns and inputs that it has now. False with no mind, or for an action that it can't choose.
---@param thing Thing
---@param action string|"idle"|"wander"|"watch"|"investigate"|"graze"|"drink"|"rest"|"regroup"|"flee"|"fight"|"hunt"
---@return boolean ok
function ai.teach(thing, action) end

---A species learns from its last 256 examples, and goes by them. Gives the share of them that it gets right.
---@param species string|"sheep"|"cow"|"pig"|"horse"|"chicken"|"goose"|"cat"|"dog"|"fox"|"farmer"|"spider"|"beetle"
---@return number right
function ai.learn(species) end

---A species goes by its instincts again. Its examples are kept.
---@param species string|"sheep"|"cow"|"pig"|"horse"|"chicken"|"goose"|"cat"|"dog"|"fox"|"farmer"|"spider"|"beetle"
function ai.unlearn(species) end

---Adds a species, or amends the one with that `id`. See [Minds](minds.md#species) for the keys.
---@param species table
function ai.defineSpecies(species) end

---A list of their ids.
---@return any ids
function ai.species() end

---A creature goes to within 1 m of `pos`, and raises Arrived. Any order gives a mind to one that has none.
---@param thing Thing
---@param pos Vec
---@param run? boolean
function ai.goTo(thing, pos, run) end

---It keeps within `distance`, from 0.5 to 50 m, of any thing.
---@param thing Thing
---@param leader Thing
---@param distance? number
function ai.follow(thing, leader, distance) end

---It chases a thing, and raises Attacks about once a second while that is in reach.
---@param thing Thing
---@param target Thing
function ai.attack(thing, target) end

---It keeps to `pos`, or to where it is now.
---@param thing Thing
---@param pos? Vec
function ai.hold(thing, pos) end

---It runs until it is 12 m from a thing.
---@param thing Thing
---@param from Thing
function ai.flee(thing, from) end

---It runs up to a thing, or walks if `run` is false, and raises Arrived.
---@param thing Thing
---@param target Thing
---@param run? boolean
function ai.fetch(thing, target, run) end

---It carries a thing to you in its mouth, drops it, and raises Arrived. False unless that is a loose prop of up to 0.75 m with no joints.
---@param thing Thing
---@param what Thing
---@return boolean ok
function ai.bring(thing, what) end

---Cancels its order.
---@param thing Thing
function ai.free(thing) end

---Every creature comes and stands round a thing, until the time is up or it has gone. Then each goes back to what it was doing.
---@param thing Thing
---@param seconds number
---@return boolean ok
function ai.gather(thing, seconds) end

---Minds within `loudness` metres, up to 200, hear it. Steps are 2, the bat 12 and a bark 25. From 5 it startles. The player hears nothing.
---@param pos Vec
---@param loudness? number
---@param by? Thing
function ai.noise(pos, loudness, by) end

nav = {}

---A creature takes the shortest way to `pos`, and raises Arrived, or Failed if there is none. False for anything but a creature.
---@param thing Thing
---@param pos Vec
---@param run? boolean
---@return boolean ok
function nav.moveTo(thing, pos, run) end

---Ends a `nav.moveTo`, with no event.
---@param thing Thing
function nav.stop(thing) end

---Creatures may jump or climb from a thing to a point within 30 m of it, and back unless it is `oneWay`. A thing has one link, which moves with it.
---@param thing Thing
---@param to Vec
---@param kind? string|"jump"|"climb"
---@param oneWay? boolean
---@return boolean ok
function nav.link(thing, to, kind, oneWay) end

---Takes a thing's link away.
---@param thing Thing
---@return boolean ok
function nav.unlink(thing) end

---Of its last `nav.moveTo`: "planning", "moving", "arrived", "failed" or "idle".
---@param thing Thing
---@return string status
function nav.status(thing) end

---A list of the points that a creature has yet to pass, which is empty unless it has a route.
---@param thing Thing
---@return any points
function nav.route(thing) end

physics = {}

---`physics.raycast` for a list of up to 1,024 `{from, direction, reach}` tables. For each, the list that it gives has `{thing, point, normal, distance}`, or false.
---@param rays table
---@return any hits
function physics.raycasts(rays) end

player = {}

---The player steps into the world near `pos`, facing `yaw`, or else at the level's spawn point. It does nothing if they are walking already.
---@param pos? Vec
---@param yaw? number
---@param player? integer
---@return Thing thing
function player.start(pos, yaw, player) end

---The player goes back to flying about.
---@param player? integer
function player.stop(player) end

---The player jumps, or vaults or climbs what is in the way.
---@param player? integer
---@return boolean ok
function player.jump(player) end

---Puts a tool in the player's hand. With none, they drop what they hold.
---@param tool? string
---@param player? integer
---@return boolean ok
function player.give(tool, player) end

---How fast the player walks, runs and jumps, each from 0 to 20 m/s. They start at 1.75, 4.6 and 4.7.
---@param walk? number
---@param run? number
---@param jump? number
---@param player? integer
function player.setSpeed(walk, run, jump, player) end

camera = {}

---Whether Walk is seen through the player's eyes, or from behind them.
---@param on boolean
---@param player? integer
function camera.firstPerson(on, player) end

---The flying camera keeps a thing in view from `distance`, or 6 m, looking along `yaw`. The player can still turn it and zoom.
---@param thing Thing
---@param distance? number
---@param yaw? number
---@param player? integer
---@return boolean ok
function camera.follow(thing, distance, yaw, player) end

---The camera stops following, or leaves its shot.
---@param player? integer
function camera.free(player) end

---The person that the player is, or nil while they fly about.
---@param player? integer
---@return Thing thing
function player.thing(player) end

---Where the player's feet are, or nil while they fly about.
---@param player? integer
---@return Vec pos
function player.position(player) end

---"standing", "walking", "running", "crouching", "jumping", "falling", "landing", "riding", "vaulting", "climbing", "swimming", "diving", "staggering" or "down". Nil while they fly about.
---@param player? integer
---@return string doing
function player.doing(player) end

---The id of the tool in the player's hand, or nil.
---@param player? integer
---@return string tool
function player.holding(player) end

---Where the camera is.
---@param player? integer
---@return Vec pos
function camera.position(player) end

---The point that the camera looks at.
---@param player? integer
---@return Vec pos
function camera.target(player) end

---The way that the camera looks, 1 long.
---@param player? integer
---@return Vec direction
function camera.forward(player) end

net = {}

---Raises Message in every script on the next tick, and on every guest's machine. The `value` is anything that `store` could keep, of up to 4 KB, and the `player` is whom it is about.
---@param name string
---@param value? any
---@param player? integer
function net.send(name, value, player) end

---Adds a line to everyone's chat.
---@param words any
function net.say(words) end

---A list of the numbers of those who are here, lowest first.
---@return any players
function player.all() end

---How many are here.
---@return integer count
function player.count() end

---The number of the player who is this person, or nil.
---@param thing Thing
---@return integer player
function player.of(thing) end

---Nil if they aren't here.
---@param player? integer
---@return string name
function player.name(player) end

---Nil if they aren't here.
---@param player? integer
---@return string color
function player.color(player) end

---Whether their pad is unplugged, their line is down or they have gone.
---@param player? integer
---@return boolean yes
function player.away(player) end

models = {}

---Fades to one of a model's clips over `fade` seconds, or with no `clip`, back out of them. It loops, unless `loop` is false. A creature can borrow the clips of another thing of its kind, `from`. False if it has no clips, can't borrow those, or is off its feet.
---@param thing Thing
---@param clip? string
---@param loop? boolean
---@param speed? number
---@param fade? number
---@param from? Thing
---@return boolean ok
function models.play(thing, clip, loop, speed, fade, from) end

---Raises AnimEvent with this `name` whenever the thing gets so many `seconds` into that clip. A thing has up to 64 marks.
---@param thing Thing
---@param clip string
---@param seconds number
---@param name string
---@return boolean ok
function models.event(thing, clip, seconds, name) end

---Turns a creature's bone by so many `degrees` about X, Y and Z whenever it stands still. With none, the bone is free again.
---@param thing Thing
---@param bone string
---@param degrees? Vec
---@return boolean ok
function models.pose(thing, bone, degrees) end

---A list of the names of a model's clips.
---@param thing Thing
---@return any names
function models.clips(thing) end

---The clip that `models.play` has a thing in, or nil.
---@param thing Thing
---@return string clip
function models.playing(thing) end

---A list of the names of a creature's bones.
---@param thing Thing
---@return any names
function models.bones(thing) end

---Where the joint at the root of a creature's bone is now.
---@param thing Thing
---@param bone string
---@return Vec pos
function models.bonePosition(thing, bone) end

---Adds `velocity`, in m/s, to a thing's own. With a `point` it is a blow, which spins a prop and moves a heavy one less.
---@param thing Thing
---@param velocity Vec
---@param point? Vec
---@return boolean ok
function play.push(thing, velocity, point) end

---Puts a thing's bottom centre at `to`: at once, or gliding for some `seconds` and shoving aside what is in the way.
---@param thing Thing
---@param to Vec
---@param seconds? number
---@return boolean ok
function play.move(thing, to, seconds) end

---Turns a thing about the upright by some `degrees`: at once, or over some `seconds`.
---@param thing Thing
---@param degrees number
---@param seconds? number
---@return boolean ok
function play.turn(thing, degrees, seconds) end

---Makes a thing from -10 to 10 times as heavy as usual. Below 0, it floats up.
---@param thing Thing
---@param factor number
---@return boolean ok
function play.gravity(thing, factor) end

---Gives a thing this velocity, in m/s.
---@param thing Thing
---@param velocity Vec
---@return boolean ok
function physics.setVelocity(thing, velocity) end

---Adds momentum, in kilogram metres a second, so a heavy thing moves less.
---@param thing Thing
---@param impulse Vec
---@return boolean ok
function physics.impulse(thing, impulse) end

---Puts a thing on a collision layer from 0, where all begin, to 15.
---@param thing Thing
---@param layer integer
---@return boolean ok
function physics.setLayer(thing, layer) end

---Says whether things on two layers bump into each other. All of them land on the lawn.
---@param first integer
---@param second integer
---@param collide boolean
function physics.setCollide(first, second, collide) end

---A thing's velocity in m/s, or nil if it has gone.
---@param thing Thing
---@return Vec velocity
function physics.velocity(thing) end

---The first thing but `me` within `reach` metres (100 unless given), with the point and the way its surface faces. The lawn has a point but no thing, and the sky has neither.
---@param from Vec
---@param direction Vec
---@param reach? number
---@return Thing thing
---@return Vec point
---@return Vec normal
function physics.raycast(from, direction, reach) end

---Ties two things together, or with nil, one to the lawn. With no `length` it is just taut.
---@param thing? Thing
---@param point Vec
---@param other? Thing
---@param otherPoint Vec
---@param length? number
---@return Joint joint
function play.rope(thing, point, other, otherPoint, length) end

---Sticks two things together as they lie, or with nil, one to the lawn. `point` chooses a person's limb.
---@param thing? Thing
---@param other? Thing
---@param point? Vec
---@return Joint joint
function play.glue(thing, other, point) end

---Lets `other` swing about a pin through `point` along `axis`, which is upright unless given. Nil is the lawn.
---@param thing? Thing
---@param other? Thing
---@param point Vec
---@param axis? Vec
---@return Joint joint
function play.hinge(thing, other, point, axis) end

---Any of those three by name, between the middles of two things unless a `point` is given.
---@param kind string|"rope"|"glue"|"hinge"
---@param thing? Thing
---@param other? Thing
---@param point? Vec
---@param axis? Vec
---@return Joint joint
function physics.joint(kind, thing, other, point, axis) end

---Turns a hinge at `speed` degrees a second, with a `strength` in newton metres (12 unless given). With 0 strength it swings freely.
---@param joint Joint
---@param speed number
---@param strength? number
---@return boolean ok
function physics.motor(joint, speed, strength) end

---Takes a rope, glue or hinge away.
---@param joint Joint
---@return boolean ok
function physics.removeJoint(joint) end

---Fits a `block` on a motor to the free corner of a prop that is nearest to `point`. Gives the wheel, and how many corners are left.
---@param thing Thing
---@param block string
---@param point Vec
---@param normal Vec
---@return Thing wheel
---@return integer spaces
function play.addWheel(thing, block, point, normal) end

---Runs every motor of a machine at `speed` degrees a second.
---@param thing Thing
---@param speed number
---@return boolean ok
function play.drive(thing, speed) end

---The speed that a machine's motors are set to, or nil if it has none.
---@param thing Thing
---@return number speed
function play.driveSpeed(thing) end

---A thing's newest rope, glue or hinge, or nil.
---@param thing Thing
---@return Joint joint
function play.jointOf(thing) end

---Gives a prop a material, and with it a weight, a sound, and a way to break, burn, melt and bounce.
---@param thing Thing
---@param material string|"wood"|"stone"|"metal"|"glass"|"rubber"|"dirt"|"plastic"|"ceramic"|"ice"|"straw"|"cloth"
---@return boolean ok
function play.setMaterial(thing, material) end

material = {}

---Tunes the material with this `id`, or adds one that is `like` another. The manual's page on breaking lists the keys.
---@param definition table
function material.define(definition) end

---A prop's material, or nil for one that is safe from knocks and sparks.
---@param thing Thing
---@return string material
function play.materialOf(thing) end

---A list of the materials' ids.
---@return table names
function material.names() end

---Throws the heavy ball, at up to 40 m/s. Past twelve, the oldest goes.
---@param from Vec
---@param velocity Vec
---@return Thing ball
function play.throw(from, velocity) end

---Harms a prop as the heavy ball would at this `velocity`, without pushing it. With a `radius`, just what is that near to the `point` comes off. True if it broke or dented.
---@param thing Thing
---@param point Vec
---@param velocity Vec
---@param radius? number
---@return boolean harmed
function play.strike(thing, point, velocity, radius) end

---Bursts a prop into all of its pieces, whatever it is made of: from a `point`, or from its middle.
---@param thing Thing
---@param point? Vec
---@return boolean ok
function play.shatter(thing, point) end

---Makes a broken, dented, burnt or melted prop as good as new, where it was. Any of its pieces will do.
---@param thing Thing
---@return boolean ok
function play.mend(thing) end

---How many pieces may lie about before the oldest and smallest fade: up to 5,000, and 600 to begin with.
---@param pieces integer
function play.debrisBudget(pieces) end

---The pieces that have come off a prop. The prop itself is the biggest bit, or all that still stands.
---@param thing Thing
---@return Thing[] pieces
function play.pieces(thing) end

---A thing's mass in kilograms, or nil if it has gone.
---@param thing Thing
---@return number kilograms
function physics.mass(thing) end

---Sets fire to a creature, or to a prop that can burn.
---@param thing Thing
---@return boolean ok
function play.ignite(thing) end

---Puts a thing out and cools it, so that what was melting sets.
---@param thing Thing
---@return boolean ok
function play.extinguish(thing) end

---Keeps a prop hot until it is a puddle, whatever it is made of.
---@param thing Thing
---@return boolean ok
function play.melt(thing) end

---Makes a thing some `degrees` hotter, or colder as far as the air. It burns or melts if its material says so.
---@param thing Thing
---@param degrees number
---@return boolean ok
function play.heat(thing, degrees) end

---In degrees Celsius, or nil if it has gone. The air is 20.
---@param thing Thing
---@return number degrees
function play.temperature(thing) end

---In degrees Celsius, or nil if heat alone won't melt it.
---@param thing Thing
---@return number degrees
function play.meltingPoint(thing) end

liquid = {}

---Pours a stream, for a second unless told otherwise. Its `width` is from 0.05 to 1 m. False if 256 are pouring already.
---@param liquid string|"water"|"lava"|"honey"|"chocolate"|"wax"|"aluminium"|"goo"
---@param from Vec
---@param velocity? Vec
---@param seconds? number
---@param width? number
---@return boolean ok
function liquid.pour(liquid, from, velocity, seconds, width) end

---Fills a box that stands on `pos`.
---@param liquid string|"water"|"lava"|"honey"|"chocolate"|"wax"|"aluminium"|"goo"
---@param pos Vec
---@param size Vec
function liquid.fill(liquid, pos, size) end

---Takes away every drop, and ends every stream.
function liquid.clear() end

---How many drops there may be before the oldest go: up to 60,000, and 5,000 to begin with. A crate holds a thousand.
---@param drops integer
function liquid.budget(drops) end

---Draws each drop as a ball, in place of one smooth surface.
---@param apart boolean
function liquid.showDrops(apart) end

---Tunes the liquid with this `id`, or adds one that is `like` another. The manual's page on liquids lists the keys.
---@param definition table
function liquid.define(definition) end

---How many drops there are, of one liquid or of all.
---@param liquid? string|"water"|"lava"|"honey"|"chocolate"|"wax"|"aluminium"|"goo"
---@return integer drops
function liquid.count(liquid) end

---The liquid that is there, set or not, or nil.
---@param pos Vec
---@return string liquid
function liquid.at(pos) end

---Of the liquid that is there, in degrees Celsius, or nil.
---@param pos Vec
---@return number degrees
function liquid.temperature(pos) end

---Makes a prop of up to 3 m soft, or with false, hard. It gives false for a creature, a trigger, cloth, and what is bigger or damaged.
---@param thing Thing
---@param squishy? boolean
---@return boolean ok
function play.setSquishy(thing, squishy) end

---Whether a thing is soft: squishy, or made with cloth.
---@param thing Thing
---@return boolean squishy
function play.isSquishy(thing) end

jiggle = {}

---Sets how a thing's ears, tail, hair and belly swing. A prop with none wobbles as a whole. `amount` (0 to 3), `stiffness` and `damping` (0.25 to 4) are times the usual, and `limit` is the most that a bone turns, in degrees. What is left out stays as it is.
---@param thing Thing
---@param amount? number
---@param stiffness? number
---@param damping? number
---@param limit? number
---@return boolean ok
function jiggle.set(thing, amount, stiffness, damping, limit) end

---Makes a bone of an imported model swing, with all that hangs from it. False if the thing has no such model.
---@param thing Thing
---@param bone string
---@return boolean ok
function jiggle.add(thing, bone) end

---Takes away a thing's own jiggle settings.
---@param thing Thing
---@return boolean ok
function jiggle.reset(thing) end

---Sets whatever jiggles on a thing swinging, as a tap does.
---@param thing Thing
---@return boolean ok
function jiggle.shake(thing) end

---A thing's `amount`, or nil if it has no settings of its own.
---@param thing Thing
---@return number amount
function jiggle.amount(thing) end

---A list of the names that `jiggle.add` takes for a thing.
---@param thing Thing
---@return any names
function jiggle.bones(thing) end

---Changes what the inspector shows, until the level starts again. A number is kept within its range, and nil unsets what may be unset.
---@param thing Thing
---@param property string|"place.position"|"place.rotation"|"place.scale"|"blockout.form"|"blockout.size"|"blockout.steps"|"body.collision"|"body.motion"|"body.trigger"|"body.layer"|"body.material"|"body.squish"|"body.density"|"surface.colour"|"surface.metal"|"surface.roughness"|"surface.texture"|"surface.grid"|"surface.clip"|"surface.opacity"|"surface.scroll_u"|"surface.scroll_v"|"light.colour"|"light.strength"|"light.reach"|"light.cone"|"light.shadows"|"breakable.material"|"breakable.pattern"|"breakable.chunk"|"breakable.toughness"|"breakable.seed"|"nav_volume.size"|"nav_link.kind"|"nav_link.to"|"nav_link.both_ways"|"nav_link.arc"|"jiggle.amount"|"jiggle.stiffness"|"jiggle.damping"|"jiggle.limit"|"jiggle.bones"|"jiggle.by_name"
---@param value any
---@return boolean ok
function play.set(thing, property, value) end

---Changes one of the level's settings, until it starts again.
---@param setting string|"level.name"|"level.seed"|"spawn.position"|"spawn.facing"|"daylight.mood"|"daylight.hour"|"daylight.day_seconds"|"daylight.rain"|"daylight.sun_direction"|"daylight.sun_colour"|"daylight.sun_strength"|"daylight.ambient"|"fog.near"|"fog.far"|"fog.colour"|"grounds.garden"|"grounds.colour"|"grounds.loose_props"|"grounds.breakable_props"|"grounds.texture"|"grounds.grid"|"grounds.wind"|"sea.level"|"sea.wind"|"sea.heading"|"sea.choppiness"|"sea.colour"|"navigation.spacing"|"navigation.radius"|"navigation.clearance"|"navigation.step"|"navigation.slope"
---@param value any
function play.changeSetting(setting, value) end

---What the inspector would show for a thing now, or nil if it is unset.
---@param thing Thing
---@param property string|"place.position"|"place.rotation"|"place.scale"|"blockout.form"|"blockout.size"|"blockout.steps"|"body.collision"|"body.motion"|"body.trigger"|"body.layer"|"body.material"|"body.squish"|"body.density"|"surface.colour"|"surface.metal"|"surface.roughness"|"surface.texture"|"surface.grid"|"surface.clip"|"surface.opacity"|"surface.scroll_u"|"surface.scroll_v"|"light.colour"|"light.strength"|"light.reach"|"light.cone"|"light.shadows"|"breakable.material"|"breakable.pattern"|"breakable.chunk"|"breakable.toughness"|"breakable.seed"|"nav_volume.size"|"nav_link.kind"|"nav_link.to"|"nav_link.both_ways"|"nav_link.arc"|"jiggle.amount"|"jiggle.stiffness"|"jiggle.damping"|"jiggle.limit"|"jiggle.bones"|"jiggle.by_name"
---@return any value
function play.get(thing, property) end

---One of the level's settings, or nil if it is unset.
---@param setting string|"level.name"|"level.seed"|"spawn.position"|"spawn.facing"|"daylight.mood"|"daylight.hour"|"daylight.day_seconds"|"daylight.rain"|"daylight.sun_direction"|"daylight.sun_colour"|"daylight.sun_strength"|"daylight.ambient"|"fog.near"|"fog.far"|"fog.colour"|"grounds.garden"|"grounds.colour"|"grounds.loose_props"|"grounds.breakable_props"|"grounds.texture"|"grounds.grid"|"grounds.wind"|"sea.level"|"sea.wind"|"sea.heading"|"sea.choppiness"|"sea.colour"|"navigation.spacing"|"navigation.radius"|"navigation.clearance"|"navigation.step"|"navigation.slope"
---@return any value
function play.setting(setting) end

---The oldest thing that has this `name` in the outliner, or nil.
---@param name string
---@return Thing thing
function play.find(name) end

---The name that a thing was given, or nil.
---@param thing Thing
---@return string name
function play.nameOf(thing) end

---The model that a thing is, or nil. `play.spawn` takes it in place of a block, as it does any asset that is in the level or pinned.
---@param thing Thing
---@return string asset
function play.assetOf(thing) end

---A thing's parent, or nil.
---@param thing Thing
---@return Thing parent
function play.parent(thing) end

---A list of a thing's children, oldest first.
---@param thing Thing
---@return Thing[] things
function play.children(thing) end

terrain = {}

---Makes a hill so many `metres` high, or below 0, a hollow. Like every brush, it works on the bare lawn too, and gives false if the level can hold no more.
---@param pos Vec
---@param radius number
---@param metres number
---@return boolean ok
function terrain.raise(pos, radius, metres) end

---Evens it out, by an `amount` of up to 1.
---@param pos Vec
---@param radius number
---@param amount? number
---@return boolean ok
function terrain.smooth(pos, radius, amount) end

---Levels it to the height of `pos`, or that `amount` of the way there.
---@param pos Vec
---@param radius number
---@param amount? number
---@return boolean ok
function terrain.flatten(pos, radius, amount) end

---Makes an even slope from one point to another.
---@param from Vec
---@param to Vec
---@param width number
---@return boolean ok
function terrain.ramp(from, to, width) end

---Adds bumps and dips of about so many `metres`.
---@param pos Vec
---@param radius number
---@param metres number
---@return boolean ok
function terrain.roughen(pos, radius, metres) end

---Lays a tile round `pos`, and with `from`, along the way from there. An atlas's tiles go by their numbers, such as "12".
---@param pos Vec
---@param radius number
---@param tile string|"grass"|"dirt"|"stone"|"sand"|"water"
---@param from? Vec
---@return boolean ok
function terrain.paint(pos, radius, tile, from) end

---Takes the nearest corner to the height of `pos`.
---@param pos Vec
---@return boolean ok
function terrain.setHeight(pos) end

---Lays a flat one with its middle at `pos`: 32 by 32 cells of 4 metres, unless told otherwise.
---@param pos Vec
---@param columns? integer
---@param rows? integer
---@param cell? number
---@return boolean ok
function terrain.add(pos, columns, rows, cell) end

---The lawn comes back in place of the one at `pos`.
---@param pos Vec
---@return boolean ok
function terrain.remove(pos) end

---Over or under `pos`, whatever stands there. The lawn's is 0.
---@param pos Vec
---@return number height
function terrain.height(pos) end

---The way that it faces there, 1 long.
---@param pos Vec
---@return Vec direction
function terrain.normal(pos) end

---Its name, or past the fifth of an atlas, its number as a text.
---@param pos Vec
---@return string tile
function terrain.tile(pos) end

---Hills of about so many metres, or 40, with lakes and `props` times the usual trees and rocks, in place of every other terrain. The same `seed` gives the same land. With none, the level's luck picks one.
---@param seed? integer
---@param hills? number
---@param props? number
---@return boolean ok
function terrain.endless(seed, hills, props) end

---Whether the level has a land without end. A sea bed is not one.
---@return boolean endless
function terrain.isEndless() end

---Paves and walls from 1 to 10 joined `rooms`, or 6, with their door at `pos` and all of them toward -Z. Gives a list of `{ middle, size }`, nearest first.
---@param pos Vec
---@param seed? integer
---@param rooms? integer
---@return table plan
function terrain.dungeon(pos, seed, rooms) end

---Strews so many of a block on the ground round `pos`.
---@param block string
---@param pos Vec
---@param radius number
---@param count integer
---@return Thing[] things
function terrain.scatter(block, pos, radius, count) end

---From -1 to 1, rising and falling over the ground about once in `size` metres.
---@param pos Vec
---@param size number
---@param seed? integer
---@return number number
function terrain.noise(pos, size, seed) end

water = {}

---Floods all that is below `level`, or changes the sea that there is. A `wind` of up to 25 m/s raises waves, which run toward the yaw `heading`. `choppiness`, from 0 to 1, sharpens their crests. What isn't given stays as it is.
---@param level? number
---@param wind? number
---@param heading? number
---@param choppiness? number
function water.sea(level, wind, heading, choppiness) end

---Turns the ground within `radius` of the origin, from 3 to 24 m, into an island in a sea. An endless land is only flooded. False if the level has no room for it.
---@param radius? number
---@return boolean ok
function water.island(radius) end

---Digs one and fills it. Ponds that meet run together. False out at sea, or when there are 256.
---@param pos Vec
---@param radius? number
---@return boolean ok
function water.pond(pos, radius) end

---Adds a circle of still water at the height of `pos`, and digs nothing.
---@param pos Vec
---@param radius number
---@return boolean ok
function water.fill(pos, radius) end

---Empties the ponds at `pos`. With none, it takes away all the ponds and the sea. False if there was nothing to drain.
---@param pos? Vec
---@return boolean ok
function water.drain(pos) end

---For this tick, drives a prop ahead at `speed` m/s and turns it left at `turn` degrees a second. False unless it is in water.
---@param thing Thing
---@param speed number
---@param turn? number
---@return boolean ok
function water.propel(thing, speed, turn) end

---Over or under `pos`, with its waves. Nil where there is none.
---@param pos Vec
---@return number height
function water.height(pos) end

---How the waves move the water at `pos`, in m/s.
---@param pos Vec
---@return Vec velocity
function water.flow(pos) end

---In m/s. Nil where there is no sea.
---@return number wind
function water.wind() end

---How much of a loose thing is under water, from 0 to 1.
---@param thing Thing
---@return number share
function water.submerged(thing) end

---In kilograms a cubic metre. It floats if that is under 1,025. Change it with the property "body.density".
---@param thing Thing
---@return number density
function water.density(thing) end

game = {}

---Ends the round with a fanfare, and these `words` on its card. False if it is over already.
---@param words? any
---@return boolean ok
function game.win(words) end

---Ends the round the other way.
---@param words? any
---@return boolean ok
function game.lose(words) end

---The level starts afresh as a round, on the next tick.
function game.restart() end

---Gives the players from 1 to 99 lives between them. With nil, as at first, they never run out.
---@param lives? integer
function game.setLives(lives) end

---The player comes back at the checkpoint a second later, or with no life left, loses. False until they are back.
---@param player? integer
---@return boolean ok
function game.loseLife(player) end

---Where the player comes back, facing `yaw` or else as they do now. As a round begins, it is where they start.
---@param pos Vec
---@param yaw? number
function game.checkpoint(pos, yaw) end

---Puts so many `seconds` on the clock, or with nil, takes it away. At 0 it raises TimeUp, and the round is lost unless a hook gives more.
---@param seconds? number
function game.countdown(seconds) end

---Says that the game has its own `hud`, in place of the score, hearts and clock, or its own `ending`, in place of the card.
---@param hud boolean
---@param ending boolean
function game.drawOwn(hud, ending) end

---"playing", "won" or "lost", or "free" while there is no round.
---@return string state
function game.state() end

---Nil if they never run out.
---@return integer lives
function game.lives() end

---The seconds on the clock, or nil.
---@return number seconds
function game.timeLeft() end

---The seconds that the round has lasted, less its cutscenes.
---@return number seconds
function game.time() end

scene = {}

---Opens another of the game's levels as a round. The score, the lives and `store` go along.
---@param name string
function scene.load(name) end

---Opens the one after this. False after the last.
---@return boolean ok
function scene.next() end

---Keeps the level's name, the score, the lives, the checkpoint and any `data` of your own in a `slot`.
---@param slot any
---@param data? any
function game.save(slot, data) end

---Opens that level afresh, with what was saved. False if the slot is empty.
---@param slot any
---@return boolean ok
function game.load(slot) end

---Empties a slot.
---@param slot any
function game.erase(slot) end

---The name of this level, or nil if it isn't part of a game.
---@return string name
function scene.current() end

---A list of the game's levels, in order.
---@return table names
function scene.list() end

---Where the level says that a player starts.
---@return Vec pos
---@return number yaw
function scene.spawnPoint() end

---A list of the slots in use. "auto" is written as each level after the first begins.
---@return table slots
function game.saves() end

---The `data` of the saved game that this round began from, or nil.
---@return any data
function game.loaded() end

input = {}

---Adds an action with its usual `controls`, which the player can rebind. A finger gets a button with its `label`. Every round has "press" and "jump".
---@param action string
---@param label any
---@param controls string
function input.define(action, label, controls) end

---While nobody walks, the stick and the walking keys steer `input.stick` and not the camera, and a finger gets a stick. With no `player` it is for all.
---@param on boolean
---@param player? integer
function input.useStick(on, player) end

---Whether an action went down in this tick.
---@param action string
---@param player? integer
---@return boolean yes
function input.pressed(action, player) end

---Whether it came up in this tick.
---@param action string
---@param player? integer
---@return boolean yes
function input.released(action, player) end

---Whether it is down.
---@param action string
---@param player? integer
---@return boolean yes
function input.held(action, player) end

---From 0 to 1. Only a trigger or a stick gives anything in between.
---@param action string
---@param player? integer
---@return number amount
function input.value(action, player) end

---The way over the ground that the stick points, as the camera sees it, up to 1 long.
---@param player? integer
---@return Vec direction
function input.stick(player) end

---The point that the pointer is on during a round, and the thing there. Nil for the sky.
---@param player? integer
---@return Vec point
---@return Thing thing
function input.pointer(player) end

---"mouse", "finger" or "pad": the one last used.
---@param player? integer
---@return string style
function input.style(player) end

ui = {}

---Shows a line in the corner, in place of the one with that `name`. Nil takes it away. There is room for 8.
---@param name string
---@param text? any
---@return boolean ok
function ui.label(name, text) end

---The same for a bar that is filled from 0 to 1, with its `name` on it.
---@param name string
---@param amount? number
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
---@return boolean ok
function ui.meter(name, amount, colour) end

---Slides in some news for 3 seconds.
---@param text any
function ui.toast(text) end

---A number or a word leaps from a point of the world.
---@param text any
---@param pos Vec
---@param colour? string|"red"|"orange"|"yellow"|"green"|"blue"|"purple"|"pink"|"brown"|"white"|"grey"|"black"|"gold"|"warm"
function ui.popUp(text, pos, colour) end

---Describes a screen as a tree of widgets. One that is open changes where it stands.
---@param screen string
---@param widgets table
function ui.define(screen, widgets) end

---Shows a screen, in front of the others.
---@param screen string
function ui.open(screen) end

---False if it wasn't open.
---@param screen string
---@return boolean ok
function ui.close(screen) end

---Sets what `{key}` stands for on every screen: a number, text, flag, Vec or table of them.
---@param key string
---@param value? any
function ui.set(key, value) end

---A copy of that value, which a widget that is bound to it may have changed.
---@param key string
---@return any value
function ui.get(key) end

---Whether it is.
---@param screen string
---@return boolean yes
function ui.isOpen(screen) end

panel = {}

---Shows an empty panel on one side of the game, in place of any that was there. It closes when its script stops or is reloaded.
---@param side string|"left"|"right"
---@param title any
function panel.open(side, title) end

---Adds a row of up to 400 bytes, or changes the one with that name. Tabs part it into columns. A panel holds 32 rows.
---@param side string|"left"|"right"
---@param row string
---@param text any
---@param heading? string
---@return boolean ok
function panel.text(side, row, text, heading) end

---Adds or changes a button, which raises PanelPressed. Neighbours share a line.
---@param side string|"left"|"right"
---@param row string
---@param label any
---@return boolean ok
function panel.button(side, row, label) end

---Adds or changes a value between a − and a +, which raise PanelPressed.
---@param side string|"left"|"right"
---@param row string
---@param label string
---@param value any
---@return boolean ok
function panel.stepper(side, row, label, value) end

---Takes a panel away.
---@param side string|"left"|"right"
function panel.close(side) end

audio = {}

---Plays a built-in tune or a file of the game's `sounds` folder, round and round, fading from the last. With no `name`, it stops.
---@param name? string
---@param volume? number
function audio.music(name, volume) end

---Plays a file of the `sounds` folder, of up to 30 seconds, at `pos` or by the player.
---@param name string
---@param pos? Vec
---@param volume? number
function audio.play(name, pos, volume) end

---Takes the camera to `eye`, looking at `target`, at once or over some `seconds`, until `camera.free`. `fov` is in degrees.
---@param eye Vec
---@param target Vec
---@param seconds? number
---@param ease? string
---@param fov? number
function camera.shot(eye, target, seconds, ease, fov) end

---Covers the world with black or a `colour`, from 0, which is clear, to 1.
---@param amount number
---@param seconds? number
---@param colour? string
function camera.fade(amount, seconds, colour) end

---Ticks come from 0.05 to 2 times as often. What they do is the same.
---@param speed number
function game.setSpeed(speed) end

cutscene = {}

---It has the camera, and the player and the clock wait.
---@param name string
function cutscene.play(name) end

---Ends it. Its remaining events happen at once.
---@return boolean ok
function cutscene.skip() end

---Describes one by its `name` and `keys`. Build's timeline writes this for you.
---@param definition table
function cutscene.define(definition) end

---The name of the one that is, or nil.
---@return string name
function cutscene.playing() end

tween = {}

---Takes a thing's bottom centre to `to`, carrying whoever stands on it. It stops the thing's last tween.
---@param thing Thing
---@param to Vec
---@param seconds number
---@param ease? string|"linear"|"smooth"|"inQuad"|"outQuad"|"inOutQuad"|"inCubic"|"outCubic"|"inOutCubic"|"inSine"|"outSine"|"inOutSine"|"inExpo"|"outExpo"|"inBack"|"outBack"|"outElastic"|"outBounce"
---@param delay? number
---@param again? string|"once"|"loop"|"pingpong"
---@return integer tween
function tween.move(thing, to, seconds, ease, delay, again) end

---A number or a Vec goes from `from` to `to`. It stops with its script. Nil past the limit of 2,000.
---@param from any
---@param to any
---@param seconds number
---@param ease? string|"linear"|"smooth"|"inQuad"|"outQuad"|"inOutQuad"|"inCubic"|"outCubic"|"inOutCubic"|"inSine"|"outSine"|"inOutSine"|"inExpo"|"outExpo"|"inBack"|"outBack"|"outElastic"|"outBounce"
---@param delay? number
---@param again? string|"once"|"loop"|"pingpong"
---@return integer tween
function tween.start(from, to, seconds, ease, delay, again) end

---The same, for what `ui.set` sets.
---@param key string
---@param from any
---@param to any
---@param seconds number
---@param ease? string|"linear"|"smooth"|"inQuad"|"outQuad"|"inOutQuad"|"inCubic"|"outCubic"|"inOutCubic"|"inSine"|"outSine"|"inOutSine"|"inExpo"|"outExpo"|"inBack"|"outBack"|"outElastic"|"outBounce"
---@param delay? number
---@param again? string|"once"|"loop"|"pingpong"
---@return integer tween
function tween.show(key, from, to, seconds, ease, delay, again) end

---Stops it and forgets it.
---@param tween integer
---@return boolean ok
function tween.stop(tween) end

---Where it has got to, or nil if it was stopped.
---@param tween integer
---@return any value
function tween.value(tween) end

---Whether it has ended or was stopped.
---@param tween integer
---@return boolean yes
function tween.done(tween) end

---An easing's curve, which is exactly 0 at a `time` of 0, and exactly 1 at 1.
---@param ease string|"linear"|"smooth"|"inQuad"|"outQuad"|"inOutQuad"|"inCubic"|"outCubic"|"inOutCubic"|"inSine"|"outSine"|"inOutSine"|"inExpo"|"outExpo"|"inBack"|"outBack"|"outElastic"|"outBounce"
---@param time number
---@return number amount
function tween.ease(ease, time) end

---Waits for some `seconds`, or one tick, while the game and this script's other hooks go on.
---@param seconds? number
function wait(seconds) end

hook = {}

---Calls `fn` at each `event`. It takes the place of this script's hook with the same event and `name`.
---@param event string
---@param name any
---@param fn function
---@overload fun(event: "Clicked", name: any, fn: fun(event: ClickedEvent): any)
---@overload fun(event: "Hit", name: any, fn: fun(event: HitEvent): any)
---@overload fun(event: "Touched", name: any, fn: fun(event: TouchedEvent): any)
---@overload fun(event: "Entered", name: any, fn: fun(event: EnteredEvent): any)
---@overload fun(event: "Left", name: any, fn: fun(event: LeftEvent): any)
---@overload fun(event: "Switched", name: any, fn: fun(event: SwitchedEvent): any)
---@overload fun(event: "FellOver", name: any, fn: fun(event: FellOverEvent): any)
---@overload fun(event: "StoodUp", name: any, fn: fun(event: StoodUpEvent): any)
---@overload fun(event: "Placed", name: any, fn: fun(event: PlacedEvent): any)
---@overload fun(event: "Used", name: any, fn: fun(event: UsedEvent): any)
---@overload fun(event: "Broke", name: any, fn: fun(event: BrokeEvent): any)
---@overload fun(event: "Dented", name: any, fn: fun(event: DentedEvent): any)
---@overload fun(event: "CaughtFire", name: any, fn: fun(event: CaughtFireEvent): any)
---@overload fun(event: "BurntOut", name: any, fn: fun(event: BurntOutEvent): any)
---@overload fun(event: "Melted", name: any, fn: fun(event: MeltedEvent): any)
---@overload fun(event: "Splashed", name: any, fn: fun(event: SplashedEvent): any)
---@overload fun(event: "GotOn", name: any, fn: fun(event: GotOnEvent): any)
---@overload fun(event: "GotOff", name: any, fn: fun(event: GotOffEvent): any)
---@overload fun(event: "Spotted", name: any, fn: fun(event: SpottedEvent): any)
---@overload fun(event: "LostSight", name: any, fn: fun(event: LostSightEvent): any)
---@overload fun(event: "Heard", name: any, fn: fun(event: HeardEvent): any)
---@overload fun(event: "SawThrow", name: any, fn: fun(event: SawThrowEvent): any)
---@overload fun(event: "Scared", name: any, fn: fun(event: ScaredEvent): any)
---@overload fun(event: "Calmed", name: any, fn: fun(event: CalmedEvent): any)
---@overload fun(event: "Attacks", name: any, fn: fun(event: AttacksEvent): any)
---@overload fun(event: "Arrived", name: any, fn: fun(event: ArrivedEvent): any)
---@overload fun(event: "Failed", name: any, fn: fun(event: FailedEvent): any)
---@overload fun(event: "StartsDoing", name: any, fn: fun(event: StartsDoingEvent): any)
---@overload fun(event: "PanelPressed", name: any, fn: fun(event: PanelPressedEvent): any)
---@overload fun(event: "AnimEvent", name: any, fn: fun(event: AnimEventEvent): any)
---@overload fun(event: "Contact", name: any, fn: fun(event: ContactEvent): any)
---@overload fun(event: "Began", name: any, fn: fun(event: BeganEvent): any)
---@overload fun(event: "Won", name: any, fn: fun(event: WonEvent): any)
---@overload fun(event: "Lost", name: any, fn: fun(event: LostEvent): any)
---@overload fun(event: "LifeLost", name: any, fn: fun(event: LifeLostEvent): any)
---@overload fun(event: "TimeUp", name: any, fn: fun(event: TimeUpEvent): any)
---@overload fun(event: "Action", name: any, fn: fun(event: ActionEvent): any)
---@overload fun(event: "ActionEnded", name: any, fn: fun(event: ActionEndedEvent): any)
---@overload fun(event: "TweenDone", name: any, fn: fun(event: TweenDoneEvent): any)
---@overload fun(event: "CutsceneEvent", name: any, fn: fun(event: CutsceneEventEvent): any)
---@overload fun(event: "PromptAnswered", name: any, fn: fun(event: PromptAnsweredEvent): any)
---@overload fun(event: "CutsceneEnded", name: any, fn: fun(event: CutsceneEndedEvent): any)
---@overload fun(event: "UiPressed", name: any, fn: fun(event: UiPressedEvent): any)
---@overload fun(event: "UiChanged", name: any, fn: fun(event: UiChangedEvent): any)
---@overload fun(event: "UiTyped", name: any, fn: fun(event: UiTypedEvent): any)
---@overload fun(event: "UiDropped", name: any, fn: fun(event: UiDroppedEvent): any)
---@overload fun(event: "UiBack", name: any, fn: fun(event: UiBackEvent): any)
---@overload fun(event: "PlayerJoined", name: any, fn: fun(event: PlayerJoinedEvent): any)
---@overload fun(event: "PlayerLeft", name: any, fn: fun(event: PlayerLeftEvent): any)
---@overload fun(event: "Chat", name: any, fn: fun(event: ChatEvent): any)
---@overload fun(event: "Message", name: any, fn: fun(event: MessageEvent): any)
---@overload fun(event: "Think", name: any, fn: fun(dt: number): any)
---@overload fun(event: "Tick", name: any, fn: fun(dt: number, tick: integer): any)
---@overload fun(event: "Init", name: any, fn: fun(): any)
---@overload fun(event: "Shutdown", name: any, fn: fun(): any)
function hook.Add(event, name, fn) end

---Takes away one of this script's hooks.
---@param event string
---@param name any
function hook.Remove(event, name) end

---Calls every script's hooks for an `event` of your own, in the order they were added. One that returns something stops the rest, and up to 3 of its values come back.
---@param event string
---@param ... any
---@return any answer
function hook.Run(event, ...) end

---This script's hooks, by event and then by name.
---@return table hooks
function hook.GetTable() end

timer = {}

---Calls `fn` once, after `delay` seconds.
---@param delay number
---@param fn function
function timer.Simple(delay, fn) end

---Calls `fn` every `delay` seconds, `reps` times: once for nil, and for ever for 0. It takes the place of this script's timer with that `name`.
---@param name any
---@param delay number
---@param reps? integer
---@param fn function
function timer.Create(name, delay, reps, fn) end

---Stops one of this script's timers.
---@param name any
function timer.Remove(name) end

---Whether this script has a timer with that `name`.
---@param name any
---@return boolean yes
function timer.Exists(name) end

---`value` moved toward `goal` by at most `step`.
---@param value number
---@param goal number
---@param step number
---@return number number
function math.approach(value, goal, step) end

---The same for degrees, the short way round. It is from -180 to 180.
---@param angle number
---@param goal number
---@param step number
---@return number angle
function math.approachAngle(angle, goal, step) end

---0 within `size` of the middle, and from there smoothly out to 1 or -1.
---@param value number
---@param size number
---@return number number
function math.deadZone(value, size) end

---The same for a stick, which keeps its direction.
---@param stick Vec
---@param size number
---@return Vec vector
function math.roundDeadZone(stick, size) end

---`value`, but from `low` to `high`.
---@param value number
---@param low number
---@param high number
---@return number number
function math.clamp(value, low, high) end

---`from` at an `amount` of 0, and `to` at 1.
---@param from number
---@param to number
---@param amount number
---@return number number
function math.lerp(from, to, amount) end

---The yaw that faces a direction: 0 for +Z, and 90 for +X.
---@param direction Vec
---@return number yaw
function math.yaw(direction) end

---The way that a yaw faces, 1 long.
---@param yaw number
---@return Vec direction
function math.direction(yaw) end

---Any number from `low` to `high`, or from 0 to 1. The level's seed decides which.
---@param low? number
---@param high? number
---@return number number
function play.random(low, high) end

kke = {}

---Seconds since the level began.
---@return number seconds
function kke.time() end

---The seconds in one tick: a sixtieth.
---@return number seconds
function kke.dt() end

---A point or a direction, in metres with `y` up. It has + - * / and ==, and `:length()`, `:normalized()`, `:dot(v)` and `:cross(v)`.
---@param x? number
---@param y? number
---@param z? number
---@return Vec vector
function Vec(x, y, z) end

---The same as `print`.
---@param ... any
function kke.log(...) end

store = {}

---Keeps a number, text, flag, Vec or table of them for the next time this level is played.
---@param key string
---@param value any
function store.save(key, value) end

---Adds `amount`, or 1, to a saved number that starts at 0.
---@param key string
---@param amount? number
---@return number total
function store.add(key, amount) end

---Forgets a saved value.
---@param key string
function store.remove(key) end

---A copy of what was saved, or else of `otherwise`.
---@param key string
---@param otherwise? any
---@return any value
function store.load(key, otherwise) end

---A list of the keys that have values, in order.
---@return table keys
function store.keys() end
