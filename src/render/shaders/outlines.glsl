// Signed distances to simple outlines, which are below 0 inside them. After Inigo Quilez.

float to_line(vec2 place, vec2 from, vec2 to) {
    vec2 along = to - from;
    return distance(place, from + along * saturate(dot(place - from, along) / dot(along, along)));
}

// Five points, at `radius`. The dents between them are at about `plumpness` of that.
float to_star(vec2 place, float radius, float plumpness) {
    const vec2 fold = vec2(0.809017, -0.587785);
    const vec2 other_fold = vec2(-fold.x, fold.y);
    place.x = abs(place.x);
    place -= 2.0 * max(dot(fold, place), 0.0) * fold;
    place -= 2.0 * max(dot(other_fold, place), 0.0) * other_fold;
    place = vec2(abs(place.x), place.y - radius);
    vec2 edge = plumpness * vec2(-fold.y, fold.x) - vec2(0.0, 1.0);
    float along = clamp(dot(place, edge) / dot(edge, edge), 0.0, radius);
    return length(place - edge * along) * sign(place.y * edge.x - place.x * edge.y);
}
