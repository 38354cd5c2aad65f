// Gameplay that is heavier than the templates', written in Lua and in C++. Each answers "Result"
// with a number that shows that the two did the same.
#pragma once

#include <array>
#include <string_view>

namespace romp {

struct TwinScripts {
    std::string_view name;
    std::string_view lua;
    std::string_view cpp;
};

inline constexpr TwinScripts swarm_scripts{"swarm", R"(
local motes = {}
local gravity = Vec(0, -6, 0)
local bounces = 0

local function launch(mote, seed)
  mote.at = Vec(seed % 7 - 3, 2 + seed % 3, seed % 5 - 2)
  mote.speed = math.direction(seed * 37 % 360) * 2
  mote.life = 60 + seed % 90
end

for seed = 1, 48 do
  local mote = { at = Vec(), speed = Vec(), life = 0 }
  launch(mote, seed)
  motes[seed] = mote
end

hook.Add("Tick", "swarm", function(dt, tick)
  local lure = math.direction(tick % 360) * 3
  local near = 0
  for place, mote in ipairs(motes) do
    local gap = lure - mote.at
    mote.speed = mote.speed + (gap * 0.8 + gravity) * dt
    mote.at = mote.at + mote.speed * dt
    if mote.at.y < 0 and mote.speed.y < 0 then
      mote.speed.y = mote.speed.y * -0.7
      bounces = bounces + 1
    end
    if gap:dot(gap) < 4 then
      near = near + 1
    end
    mote.life = mote.life - 1
    if mote.life == 0 then
      launch(mote, place + tick)
    end
  end
  if tick % 10 == 0 then
    ui.label("near", "Near: " .. near)
  end
end)

hook.Add("Result", "swarm", function()
  return bounces
end)
)",
                                           R"(
#include <romp/romp.hpp>
using namespace romp;
namespace {

struct Mote {
    Vec at;
    Vec speed;
    int life = 0;
};
struct Swarm {
    std::array<Mote, 48> motes;
    int bounces = 0;
};
constexpr State<Swarm> swarm{"swarm"};
constexpr Vec gravity{0, -6, 0};

void launch(Mote& mote, int seed) {
    mote = {{seed % 7 - 3, 2 + seed % 3, seed % 5 - 2}, math::direction(seed * 37 % 360) * 2,
            60 + seed % 90};
}

void fly(Number dt, Whole tick) {
    Swarm& all = *swarm;
    const Vec lure = math::direction(tick % 360) * 3;
    int near = 0;
    for (int place = 1; Mote& mote : all.motes) {
        const Vec gap = lure - mote.at;
        mote.speed = mote.speed + (gap * 0.8 + gravity) * dt;
        mote.at = mote.at + mote.speed * dt;
        if (mote.at.y < 0 && mote.speed.y < 0) {
            mote.speed.y *= -0.7;
            ++all.bounces;
        }
        near += gap.dot(gap) < 4 ? 1 : 0;
        if (--mote.life == 0) {
            launch(mote, place + tick);
        }
        ++place;
    }
    if (tick % 10 == 0) {
        ui::label("near", Line("Near: ") + near);
    }
}

} // namespace

void romp::start() {
    for (int seed = 1; Mote& mote : swarm->motes) {
        launch(mote, seed++);
    }
    when::tick("swarm", fly);
    hook::add("Result", "swarm", [] { return swarm->bounces; });
}
)"};

/// Nothing but reading and writing lists, which is where Lua's checks cost most.
inline constexpr TwinScripts maze_scripts{"maze", R"(
local side = 16
local walls, steps, queue = {}, {}, {}
local ways = { 1, -1, side, -side }
local total = 0

for cell = 1, side * side do
  local row, column = (cell - 1) // side, (cell - 1) % side
  walls[cell] = row % 15 == 0 or column % 15 == 0 or (row * 5 + column * 3) % 7 == 0
end

hook.Add("Tick", "maze", function(_, tick)
  for cell = 1, side * side do
    steps[cell] = -1
  end
  local first, last = 1, 1
  queue[1] = side + 2 + tick % 14
  steps[queue[1]] = 0
  while first <= last do
    local cell = queue[first]
    first = first + 1
    for _, way in ipairs(ways) do
      local beside = cell + way
      if not walls[beside] and steps[beside] < 0 then
        steps[beside] = steps[cell] + 1
        last = last + 1
        queue[last] = beside
      end
    end
  end
  total = total + steps[queue[last]]
end)

hook.Add("Result", "maze", function()
  return total
end)
)",
                                          R"(
#include <romp/romp.hpp>
using namespace romp;
namespace {

constexpr int side = 16;
struct Maze {
    std::array<bool, side * side> walls;
    std::array<int, side * side> steps;
    std::array<int, side * side> queue;
    int total = 0;
};
constexpr State<Maze> state{"maze"};

void flood(Number, Whole tick) {
    Maze& maze = *state;
    maze.steps.fill(-1);
    int last = 0;
    maze.queue[0] = side + 1 + tick % 14;
    maze.steps[maze.queue[0]] = 0;
    for (int first = 0; first <= last; ++first) {
        const int cell = maze.queue[first];
        for (const int way : {1, -1, side, -side}) {
            const int beside = cell + way;
            if (!maze.walls[beside] && maze.steps[beside] < 0) {
                maze.steps[beside] = maze.steps[cell] + 1;
                maze.queue[++last] = beside;
            }
        }
    }
    maze.total += maze.steps[maze.queue[last]];
}

} // namespace

void romp::start() {
    for (int cell = 0; cell < side * side; ++cell) {
        const int row = cell / side;
        const int column = cell % side;
        state->walls[cell] = row % 15 == 0 || column % 15 == 0 || (row * 5 + column * 3) % 7 == 0;
    }
    when::tick("maze", flood);
    hook::add("Result", "maze", [] { return state->total; });
}
)"};

} // namespace romp
