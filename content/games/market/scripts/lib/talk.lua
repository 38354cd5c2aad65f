-- What Mabel says, and where each answer leads.
local bag = require("lib.bag")

local talk = {}

---@class Answer
---@field [1] string
---@field next? string
---@field gift? string

---@type table<string, { line: string, answers: Answer[] }>
local lines = {
  hello = {
    line = "Morning, dear! Are you buying, or have you brought me a story?",
    answers = {
      { "What's for sale?", next = "sale" },
      { "A story!", next = "story" },
      { "Just looking." },
    },
  },
  sale = {
    line = "Cheese, mostly. That one has been following me about all week. Take it, please.",
    answers = { { "Thank you!", gift = "cheese" }, { "Er… what else?", next = "hello" } },
  },
  story = {
    line = "Ooh! Is there a sheep in it?",
    answers = { { "It's all sheep.", next = "prize" }, { "No.", next = "hello" } },
  },
  prize = {
    line = "The best kind. You've earned these boots.",
    answers = { { "Hooray!", gift = "boots" } },
  },
}

local current = lines.hello

---@param name string
function talk.say(name)
  current = lines[name]
  local answers = {}
  for place, answer in ipairs(current.answers) do
    answers[place] = answer[1]
  end
  ui.set("line", current.line)
  ui.set("answers", answers)
  ui.open("dialogue")
end

hook.Add("UiPressed", "answer", function(event)
  local answer = event.id == "answer" and current.answers[event.index]
  if answer and answer.next then
    talk.say(answer.next)
  elseif answer then
    ui.close("dialogue")
    if answer.gift then
      bag.add(answer.gift, 1)
      audio.play("till")
      ui.toast("🎒 Mabel gave you the " .. answer.gift)
    end
  end
end)

return talk
