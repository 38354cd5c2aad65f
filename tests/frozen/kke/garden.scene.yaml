format: kke.scene
version: 1
name: Garden
description: "Each key of a scene"
packs: [town]
worldSeed: 0x2a
mood: dusk
spawn: {position: [1, 0, 6], yaw: 90}
ground: {size: [40, 40], color: [0.3, 0.5, 0.2]}
sun: {direction: [0, -2, 1], color: [1, 0.9, 0.8], intensity: 1.5}
ambient: [0.2, 0.2, 0.3]
lights:
  - {position: [0, 3, 0], color: [1, 0.5, 0], intensity: 4}
objects:
  - &tile
    asset: Tile
    pack: town
    position: [1, 0, 0]
    yaw: 90
    scale: [2, 1, 2]
    pivot: true
    collision: box
    texture: moss.png
    grid: {count: [2, 2], step: [4, -3]}
  - *tile
  - {asset: Vase, position: [-3, 0, 0], scale: 0.5, breakable: ceramic, fractureSeed: 9}
graph:
  nodes:
    - {id: 1, type: "flow:start", pos: [0, 0]}
    - {id: 2, type: "flow:repeat", pos: [200, 0], values: {times: "2"}}
    - {id: 3, type: "call:play.addScore", pos: [400, 0]}
    - {id: 4, type: "flow:if", pos: [400, 200]}
    - {id: 5, type: "value:more", pos: [200, 300], values: {b: "1"}}
    - {id: 6, type: "call:play.score", pos: [0, 300]}
    - {id: 7, type: "flow:wait", pos: [600, 200], values: {seconds: "0.1"}}
    - {id: 8, type: "call:play.say", pos: [800, 200], values: {text: Welcome}}
  links:
    - {from: [1, ">"], to: [2, ">"]}
    - {from: [2, each], to: [3, ">"]}
    - {from: [2, done], to: [4, ">"]}
    - {from: [5, "yes"], to: [4, "yes"]}
    - {from: [6, score], to: [5, a]}
    - {from: [4, then], to: [7, ">"]}
    - {from: [7, ">"], to: [8, ">"]}
recipes:
  bat:
    nodes: [{id: 1, type: "event:Hit"}, {id: 2, type: "call:play.addScore"}]
    links: [{from: [1, ">"], to: [2, ">"]}]
