void call_functions();
void call_classes();
void call_values();
void call_arrays();
void call_threads();

int main() {
    call_functions();
    call_classes();
    call_values();
    call_arrays();
    call_threads();
}
