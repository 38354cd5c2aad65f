// The developer panels' view of the network: how bad to make the line, and how it is doing.
#pragma once

#include "screens/time_graph.hpp"
#include "wire/link.hpp"

namespace romp {

class Together;

class NetworkPane {
public:
    /// Call every frame, so that there is a past to show when it opens.
    void sample(const Together& together, float seconds);
    void show(Together& together) const;

private:
    wire::Traffic last_;
    float seconds_since_ = 0;
    TimeGraph bytes_;
    TimeGraph round_trip_;
    TimeGraph loss_;
};

} // namespace romp
