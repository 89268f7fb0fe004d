// In a package, this file takes the place of its namesake in node-llama-cpp.
//
// The original tries a build in a child_process.fork before loading it: every build on Linux, and
// the GPU builds on Windows. With the RunAsNode fuse off that fork fails, and no build would load.
// The model's own process is trial enough: if a GPU build crashes it, Hale starts another without the GPU.
export const testBindingBinary = async () => true;
