int left_out;
