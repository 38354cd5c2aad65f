// One screenful of the menus. The shell keeps a stack of them, and only the top one is in use.
#pragma once

#include "app/modules/controls.hpp"
#include "app/settings/preferences.hpp"
#include "audio/sound.hpp"
#include "screens/shell/sheet.hpp"

namespace romp::menu {

class Page;

/// What a page may ask of the shell.
class Host {
public:
    virtual ~Host() = default;

    virtual Modules& modules() const = 0;
    virtual Preferences& preferences() const = 0;
    /// Whether slow work must be over within the frame, so that a replay always goes the same way.
    virtual bool waits() const = 0;
    virtual void sound(Cue cue) const = 0;

    // A page that goes lasts until the end of the frame.
    virtual void push(std::unique_ptr<Page> page) = 0;
    virtual void pop() = 0;
    /// Puts every page away.
    virtual void close() = 0;
    /// If Quit is locked, it asks for a grown-up first.
    virtual void quit() = 0;

    template <class Kind, class... Arguments>
    void open(Arguments&&... arguments) {
        push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }
};

class Page {
public:
    explicit Page(Host& host) : host_(host), sheet_(controls().clipboard()) {}
    virtual ~Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    virtual void list() = 0;
    /// It sees each frame before the sheet does. True takes all that happened in it.
    virtual bool react(const InputFrame& /*input*/, float /*seconds*/) { return false; }
    /// Whether it would list the same again until it is next used. On a network it isn't asked.
    virtual bool is_still() const { return true; }
    /// Call once the frame's draw list is complete.
    virtual void after_composing() {}
    virtual void back() { host_.pop(); }
    /// To the next tab, or the one before.
    virtual void turn(int /*step*/) {}
    virtual InputContext context() const { return InputContext::menu; }
    /// Whether it dims the world behind it.
    virtual bool is_veiled() const { return true; }
    /// Whether its form looks as Build's panels do, and has no widgets.
    virtual bool is_plain() const { return false; }

    Sheet& sheet() { return sheet_; }
    const Sheet& sheet() const { return sheet_; }
    /// The id that the pad and the arrows start from.
    const std::string& focus() const { return focus_; }
    void set_focus(std::string id) { focus_ = std::move(id); }

protected:
    Controls& controls() const { return host_.modules().get<Controls>(); }
    std::function<void()> going_back() {
        return [this] { back(); };
    }

    Host& host_;
    Sheet sheet_;
    std::string focus_ = "back";
};

} // namespace romp::menu
