// Everything that can be placed: the shapes, the toys and the packs' models. Only the cells that
// are on screen cost anything.
#pragma once

#include "screens/build/workbench.hpp"
#include "ui/form/form.hpp"

#include <set>

namespace romp::build {

struct Panes;

class Browser {
public:
    Browser(Workbench& bench, ui::Form& form, Panes& panes, std::function<void()> pick_folder)
        : bench_(bench), form_(form), panes_(panes), pick_folder_(std::move(pick_folder)) {}

    void add(const Rect& panel);
    /// Call when another level has been opened.
    void start_afresh() { found_for_.reset(); }

private:
    /// One that needs no pack.
    struct BuiltIn {
        std::string id;
        std::string label;
        std::string_view category;
        Placement placement;
    };

    /// Searches again, if the query, the packs or the toys have changed.
    void find();
    void add_header(Rect rect);
    void add_cells(const Rect& area);
    ui::Control cell_of(const BuiltIn& built_in) const;
    ui::Control cell_of(const Asset& asset) const;
    void make_placeable(ui::Control& cell, const Placement& placement) const;
    void add_sources(Rect rect, bool offers_picker) const;
    void open_pack_menu();
    void open_category_menu();

    Workbench& bench_;
    ui::Form& form_;
    Panes& panes_;
    std::function<void()> pick_folder_;

    Catalog::Query query_;
    std::optional<Catalog::Query> found_for_;
    std::pair<std::uint64_t, std::uint64_t> found_at_;
    std::set<std::string, std::less<>> found_without_;
    std::vector<BuiltIn> built_ins_;
    std::vector<const Asset*> assets_;
};

} // namespace romp::build
