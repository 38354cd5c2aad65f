// For flat things that face the camera.

// Its right, its up, and the way back toward it.
mat3 camera_axes() {
    vec3 back = -vec3(frame.to_clip[0].w, frame.to_clip[1].w, frame.to_clip[2].w);
    vec3 right = normalize(vec3(back.z, 0.0, -back.x));
    return mat3(right, cross(back, right), back);
}
