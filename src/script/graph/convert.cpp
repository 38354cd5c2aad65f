#include "script/graph/convert.hpp"

#include "script/graph/layout.hpp"
#include "script/graph/naming.hpp"
#include "script/graph/reader.hpp"
#include "script/graph/snippet.hpp"
#include "script/graph/writer.hpp"
#include "script/syntax/parser.hpp"

namespace romp::graph {

Result<Graph> from_lua(std::string_view text, std::string_view layout, const Api& api,
                       const Measure& measure) {
    const std::string plain = with_plain_line_ends(text);
    const Result<syntax::Tree> tree = syntax::parse(plain);
    if (!tree) {
        return fail(tree.error());
    }
    Graph graph = Reader(*tree, api).read();
    find_room(graph, apply_layout(graph, layout, api), api, measure);
    return graph;
}

Written to_lua(const Graph& graph, const Api& api) {
    Graph named = graph;
    name_outputs(named, api);
    const Wiring wiring(named);
    const Survey found = survey(wiring, api);
    Manuscript written = write(wiring, found, api);
    return {std::move(written.text), write_layout(wiring, found), std::move(written.lines),
            std::move(written.refused)};
}

void set_lines(Graph& graph, const Written& written) {
    for (Node& node : graph.nodes) {
        node.lines = written.lines.contains(node.id) ? written.lines.at(node.id) : Lines{};
    }
}

std::string layout_of(const Graph& graph, const Api& api) {
    const Wiring wiring(graph);
    return write_layout(wiring, survey(wiring, api));
}

} // namespace romp::graph
