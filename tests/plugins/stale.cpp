// A module that was built for another SDK.
extern "C" __attribute__((visibility("default"))) const char* cellcadeAbi() {
    return "0 libstdc++";
}
